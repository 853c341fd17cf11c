#include "harness/Trial.h"

#include "harness/Worker.h"
#include "program/Finishing.h"
#include "runtime/HostFunctions.h"
#include "runtime/Jit.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

#include <execinfo.h>
#include <malloc.h>

namespace plumb {
namespace {

struct Backend {
  llvm::LLVMContext context;
  Jit jit;
};

Backend &backend() {
  static Backend &instance = *new Backend;
  return instance;
}

llvm::Expected<std::vector<Outcome>> runOnCpu(llvm::Module &module, const Case &testCase,
                                              const TrialRequest &request) {
  llvm::Expected<SlotCounts> slots = addEntryPoint(module, testCase.function.name);
  if (!slots)
    return slots.takeError();
  llvm::Expected<EntryFunction> entry = backend().jit.load(module, testCase.optimize);
  if (!entry)
    return entry.takeError();
  std::vector<Invocation> invocations;
  for (size_t i = 0; i < request.runs.size(); ++i)
    invocations.push_back({testCase.runs[request.runs[i]], request.resultShapes[i]});
  hostArena().mostBytes = request.mostBytes;
  // Each run has a limit of its own, which must be the one that ends it.
  allowCpuTime(request.cpuSeconds * static_cast<double>(invocations.size() + 1));
  return execute(*entry, *slots, testCase.function, invocations, request.cpuSeconds);
}

} // namespace

Trial runTrial(const Case &testCase, const TrialRequest &request) {
  std::unique_ptr<llvm::Module> module;
  Trial trial{
      lower(testCase, request.options, Worker::currentProgress(), backend().context, module), {}};
  if (!module || request.runs.empty())
    return trial;
  if (llvm::Expected<std::vector<Outcome>> outcomes = runOnCpu(*module, testCase, request)) {
    trial.outcomes = std::move(*outcomes);
  } else {
    trial.lowering.verdict = Verdict::Unsupported;
    trial.lowering.diagnostic = llvm::toString(outcomes.takeError());
  }
  return trial;
}

void warmUp() {
  [[maybe_unused]] static const bool once = [] {
    // New memory is zeros and freed memory is ones. A compiler that reads either
    // then does the same in every worker, and what a fresh `mlir-opt` does.
    mallopt(M_PERTURB, 0xFF);
    // Each case frees what the next needs, so it is not handed back in between.
    mallopt(M_TRIM_THRESHOLD, 1 << 26);
    mallopt(M_MMAP_THRESHOLD, 1 << 24);
    backend().context.setDiscardValueNames(true);
    // The unwinder loads on first use, which a signal handler must not do.
    void *frame = nullptr;
    backtrace(&frame, 1);
    // Every pass builds its patterns, and has no op to trip over.
    Case empty;
    empty.function.body.nodes = {{"func.return"}};
    empty.runs = {{}};
    empty.steps = {Step::ofPass("canonicalize"), foldOnlyStep()};
    for (const FinishingStep &finishing : finishingSteps())
      empty.steps.push_back(finishing.step);
    runTrial(empty, {{}, {0}, {{}}, 10});
    return true;
  }();
}

} // namespace plumb
