#include "runtime/Runtime.h"
#include "runtime/cpu/Execution.h"
#include "runtime/cpu/HostFunctions.h"
#include "runtime/cpu/Jit.h"

#include "llvm/ADT/STLExtras.h"

#include <csignal>

namespace plumb {
namespace {

class CpuRuntime : public Runtime {
public:
  /// Nothing is left to load: the first call of `cpuRuntime` built the JIT.
  void preload() override {}
  bool needsStaticShapes() const override { return false; }
  /// Wide vectors take LLVM far longer than any pass of MLIR's.
  double leastCpuSeconds() const override { return 1; }
  std::string open(const std::string & /*device*/) override { return ""; }

  Execution run(Executable &executable, const Case &source, ArrayRef<Invocation> invocations,
                const LoweringOptions &options, const Limits &limits) override {
    auto refusal = [](llvm::Error error) {
      return Execution{{Verdict::Unsupported, llvm::toString(std::move(error))}};
    };
    if (invocations.empty())
      return {};
    llvm::Module &module = *std::get<std::shared_ptr<llvm::Module>>(executable);
    allowCpuTime(std::max(limits.cpuSeconds, leastCpuSeconds()));
    currentProgress().stage = Stage::InHarness;
    auto slots = addEntryPoint(module, source.function.name);
    if (!slots)
      return refusal(slots.takeError());
    currentProgress().stage = Stage::InBackend;
    llvm::Expected<EntryFunction> entry =
        jit.load(module, source.optimize          ? Effort::Optimizing
                         : options.carefulCodegen ? Effort::Careful
                         : options.runsLong       ? Effort::Selecting
                                                  : Effort::Quick);
    if (!entry)
      return refusal(entry.takeError());
    hostArena().mostBytes = limits.bytes;
    // The worker's limit covers all the runs and more, so that a run that hangs is ended by its own
    // limit first.
    allowCpuTime(limits.cpuSeconds * static_cast<double>(invocations.size() + 1));
    llvm::Expected<std::vector<Outcome>> outcomes =
        execute(*entry, *slots, source, invocations, limits.cpuSeconds);
    if (!outcomes)
      return refusal(outcomes.takeError());
    Execution execution;
    for (auto [run, outcome] : llvm::enumerate(*outcomes)) {
      // Code that strayed far out of its buffers may have written anywhere before that.
      execution.spoilsProcess |= outcome.cause == signalName(SIGSEGV);
      execution.attempts.push_back({run, std::move(outcome)});
    }
    return execution;
  }

private:
  Jit jit;
};

} // namespace

Runtime &cpuRuntime() {
  static CpuRuntime &runtime = *new CpuRuntime;
  return runtime;
}

} // namespace plumb
