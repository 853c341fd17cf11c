#include "harness/StepsAlone.h"

#include "oracles/Legality.h"
#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

bool isOfDefaultLowering(const Step &step) {
  static const Words names = [] {
    Words all;
    for (const FinishingStep &finishing : finishingSteps())
      if (finishing.step != foldOnlyStep() && !finishing.step.script)
        all.insert(finishing.step.name());
    return all;
  }();
  return names.contains(step.name());
}

} // namespace

bool canJudgeStepsAlone(const Setup &setup, const Case &testCase) {
  return testCase.target == Target::Cpu && setup.runner.empty() && !testCase.steps.empty() &&
         llvm::none_of(testCase.steps, isOfDefaultLowering) && !claimsToDeallocate(testCase.steps);
}

LoweringOptions withStepsAlone(LoweringOptions options) {
  options.trace = options.checksSteps = options.runsNothing = options.skipsIdle = true;
  return options;
}

bool needsRuntime(const Judgement &byOracle) {
  if (!byOracle.failures.empty() || byOracle.lowering.ruling.verdict != Verdict::Pass ||
      byOracle.isIdle())
    return false;
  return llvm::any_of(llvm::enumerate(byOracle.expected), [&](const auto &run) {
    return !run.value().refusal && !byOracle.hasCompared(run.index());
  });
}

} // namespace plumb
