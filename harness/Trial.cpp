#include "harness/Trial.h"

#include "compiler/linked/LinkedCompiler.h"
#include "compiler/linked/Reader.h"
#include "process/Heap.h"
#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

#include <execinfo.h>

namespace plumb {
namespace {

/// MLIR may take this much more than the generated code.
constexpr size_t kCompilerExtraBytes = size_t{192} << 20;

/// Lowers an empty function, so that every pass builds its patterns and has no op to fail on.
bool lowerNothing() {
  Case empty;
  empty.function.body.nodes = {{"func.return"}};
  empty.runs = {{}};
  empty.steps = {Step::ofPass("canonicalize"), foldOnlyStep()};
  for (const FinishingStep &finishing : finishingSteps())
    empty.steps.push_back(finishing.step);
  runTrial(empty, {.runs = {0}, .resultShapes = {{}}});
  return true;
}

} // namespace

Trial runTrial(const Case &testCase, const TrialRequest &request) {
  bool isForRunner = request.options.isForRunner;
  Runtime &runtime = isForRunner ? runnerRuntime() : runtimeFor(testCase.target);
  Trial trial;
  if (std::string missing = runtime.open(request.device); !missing.empty()) {
    trial.execution.ruling = {Verdict::Unsupported, missing};
    return trial;
  }
  LoweringJob job{&testCase, request.shapes, &currentProgress()};
  allowMemory(request.limits.bytes + kCompilerExtraBytes);
  allowCpuTime(request.limits.cpuSeconds);
  if (!request.lowered)
    lower(linkedCompiler(), job, request.options, request.limits);
  else if (isForRunner)
    job.executable = *request.lowered;
  else
    trial.execution.ruling = readExecutable(*request.lowered, job.executable.emplace());
  allowMemory();
  trial.lowering = std::move(job.lowering);
  if (!job.executable || trial.execution.ruling.verdict != Verdict::Pass)
    return trial;

  std::vector<Invocation> invocations;
  for (auto [run, shapes] : llvm::zip(request.runs, request.resultShapes))
    invocations.push_back({testCase.runs[run], shapes});
  Limits limits = request.limits;
  limits.cpuSeconds *= request.options.hurriedShare;
  // A runner has one limit for all its runs.
  if (isForRunner)
    limits.cpuSeconds = std::max(limits.cpuSeconds, runtime.leastCpuSeconds());
  trial.execution = runtime.run(*job.executable, testCase, invocations, request.options, limits);
  return trial;
}

void warmUp() {
  [[maybe_unused]] static const bool once = [] {
    prepareHeap();
    // The unwinder loads on first use, which a signal handler must not do.
    void *frame = nullptr;
    backtrace(&frame, 1);
    checkPass("canonicalize");
    // A plugin's pass may die even of this, and must not take this process along.
    return (!Worker::hasPristineCopy() || Worker().callOr(false, 1, lowerNothing)) &&
           lowerNothing();
  }();
}

} // namespace plumb
