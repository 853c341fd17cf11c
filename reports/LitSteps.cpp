#include "reports/LitSteps.h"

#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr Limits kLimits{2};

/// These steps lower the ops that `generate-runtime-verification` adds.
const Words kAfterVerification = {"expand-strided-metadata", "lower-affine", "convert-scf-to-cf",
                                  "convert-to-llvm", "reconcile-unrealized-casts"};

/// The finishing steps that changed the IR or failed, as a mask like `Progress::finishing`.
uint64_t finishingStepsOf(const Judgement &judgement) {
  ArrayRef<uint8_t> changed = judgement.lowering.changed;
  uint64_t mask = 0;
  size_t position = judgement.testCase->steps.size();
  for (size_t i = 0; i < finishingSteps().size(); ++i) {
    if ((judgement.lowering.progress.finishing >> i & 1) == 0)
      continue;
    if (position >= changed.size() || changed[position] != 0)
      mask |= uint64_t{1} << i;
    ++position;
  }
  return mask;
}

} // namespace

std::vector<Step> stepsToRun(Judge &judge, const Finding &finding, StringRef driver) {
  const Judgement &judgement = finding.judgement();
  std::vector<Step> steps = finding.testCase().steps;
  Case whole = finding.testCase();
  whole.declarations += driver;
  whole.runs.clear();
  LoweringOptions options{.onlyAsFarAs = finishingSteps().back().step.passName()};
  uint64_t needed =
      finishingStepsOf(judgement) | finishingStepsOf(judge.judge(whole, options, kLimits));
  // A fix may leave the ops that the guilty step now takes away.
  if (size_t guilty = finding.blame.position; guilty < steps.size()) {
    whole.steps.erase(whole.steps.begin() + static_cast<ptrdiff_t>(guilty));
    needed |= finishingStepsOf(judge.judge(whole, options, kLimits));
  }

  bool verifies = false;
  for (auto [i, finishing] : llvm::enumerate(finishingSteps())) {
    std::string name = finishing.step.name();
    if ((needed >> i & 1) != 0 || (verifies && kAfterVerification.contains(name)))
      steps.push_back(finishing.step);
    // The stock runner has no guard pages.
    if (name == "convert-vector-to-scf" && judgement.verdict == Verdict::MemoryError) {
      llvm::append_values(steps, Step::ofPass("lower-affine"),
                          Step::ofPass("generate-runtime-verification"));
      verifies = true;
    }
  }
  return steps;
}

} // namespace plumb
