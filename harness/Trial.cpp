#include "harness/Trial.h"

#include "harness/Heap.h"
#include "harness/Worker.h"
#include "program/Finishing.h"
#include "runtime/HostFunctions.h"
#include "runtime/Jit.h"
#include "runtime/vulkan/Vulkan.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

#include <execinfo.h>

namespace plumb {
namespace {

/// A driver compiles a shader while it is waited for, so its limit is never short.
constexpr double kLeastDeviceSeconds = 10;

/// Wide vectors take LLVM far longer than any pass of MLIR's, and a campaign's limit is for those.
constexpr double kLeastCodegenSeconds = 1;

/// MLIR may take this much more than the generated code. Without a reference, nothing says how
/// large the case is.
constexpr size_t kCompilerExtraBytes = size_t{192} << 20;

Lowering withMemoryLimit(const TrialRequest &request, llvm::function_ref<Lowering()> lower) {
  allowMemory(request.runs.empty() ? kMostBytesGained : request.mostBytes + kCompilerExtraBytes);
  Lowering lowering = lower();
  allowMemory();
  return lowering;
}

struct Backend {
  llvm::LLVMContext context;
  Jit jit;
};

Backend &backend() {
  static Backend &instance = *new Backend;
  return instance;
}

void refuse(Trial &trial, std::string reason) {
  trial.lowering.verdict = Verdict::Unsupported;
  trial.lowering.diagnostic = std::move(reason);
}

llvm::Expected<std::vector<Outcome>> execute(llvm::Module &module, const Case &testCase,
                                             const TrialRequest &request) {
  allowCpuTime(std::max(request.cpuSeconds, kLeastCodegenSeconds));
  llvm::Expected<SlotTypes> slots = addEntryPoint(module, testCase.function.name);
  if (!slots)
    return slots.takeError();
  llvm::Expected<EntryFunction> entry =
      backend().jit.load(module, testCase.optimize                ? Effort::Optimizing
                                 : request.options.carefulCodegen ? Effort::Careful
                                                                  : Effort::Quick);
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

Trial runOnCpu(const Case &testCase, const TrialRequest &request) {
  Trial trial;
  std::unique_ptr<llvm::Module> module;
  if (!request.lowered)
    trial.lowering = withMemoryLimit(request, [&] {
      return lowerToLLVM(testCase, request.options, Worker::currentProgress(), backend().context,
                         module);
    });
  else if (llvm::Error error =
               translateOutput(*request.lowered, backend().context).moveInto(module))
    refuse(trial, llvm::toString(std::move(error)));
  if (!module || request.runs.empty())
    return trial;
  if (llvm::Expected<std::vector<Outcome>> outcomes = execute(*module, testCase, request))
    for (auto [run, outcome] : llvm::zip(request.runs, *outcomes))
      trial.attempts.push_back({run, std::move(outcome)});
  else
    refuse(trial, llvm::toString(outcomes.takeError()));
  return trial;
}

/// The runs by the shapes of their arguments. A case without a run is still lowered.
std::vector<std::pair<std::vector<Shape>, std::vector<size_t>>>
byShapes(const Case &testCase, const TrialRequest &request) {
  std::map<std::vector<Shape>, std::vector<size_t>> groups;
  auto shapesOf = [&](size_t run) {
    std::vector<Shape> shapes;
    for (const Tensor &input : run < testCase.runs.size() ? testCase.runs[run] : Run())
      shapes.push_back(input.shape);
    return shapes;
  };
  for (size_t run : request.runs)
    groups[shapesOf(run)].push_back(run);
  if (groups.empty())
    groups[shapesOf(0)];
  return {groups.begin(), groups.end()};
}

/// False if there is no point in going on.
bool runOnDevice(const DeviceProgram &program, const Case &testCase, ArrayRef<size_t> numbers,
                 double seconds, Trial &trial) {
  std::vector<Run> runs;
  for (size_t number : numbers)
    runs.push_back(testCase.runs[number]);
  Worker::currentProgress().onDevice = true;
  for (auto [i, behaviour] : llvm::enumerate(program.behaviours)) {
    allowCpuTime(2 * seconds);
    llvm::Expected<std::vector<Outcome>> outcomes = dispatch(program, i, runs, seconds);
    if (!outcomes) {
      refuse(trial, llvm::toString(outcomes.takeError()));
      return false;
    }
    for (auto [run, outcome] : llvm::zip(numbers, *outcomes))
      trial.attempts.push_back({run, std::move(outcome), behaviour});
    if (trial.attempts.back().outcome.verdict >= Verdict::Hang)
      return false;
  }
  return true;
}

/// Each set of shapes has a lowering of its own.
Trial runOnVulkan(const Case &testCase, const TrialRequest &request) {
  Trial trial;
  double seconds = std::max(request.cpuSeconds, kLeastDeviceSeconds);
  allowCpuTime(seconds);
  Progress &progress = Worker::currentProgress();
  progress.onDevice = true;
  if (std::string missing = openDevice(request.setup.device); !missing.empty()) {
    refuse(trial, missing);
    return trial;
  }
  for (const auto &[shapes, runs] : byShapes(testCase, request)) {
    progress = {};
    allowCpuTime(request.cpuSeconds);
    std::optional<DeviceProgram> program;
    trial.lowering = withMemoryLimit(request, [&] {
      return lowerToSpirv(testCase, shapes, request.options, request.setup.tool, progress, program);
    });
    if (!program)
      break;
    for (const Kernel &kernel : program->kernels)
      if (std::string complaint = validate(kernel); !complaint.empty()) {
        trial.lowering.verdict = Verdict::InvalidIR;
        trial.lowering.diagnostic = complaint;
        return trial;
      }
    if (runs.empty() || !runOnDevice(*program, testCase, runs, seconds, trial))
      break;
  }
  return trial;
}

} // namespace

Trial runTrial(const Case &testCase, const TrialRequest &request) {
  return (testCase.target == Target::Cpu ? runOnCpu : runOnVulkan)(testCase, request);
}

void warmUp() {
  [[maybe_unused]] static const bool once = [] {
    prepareHeap();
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
