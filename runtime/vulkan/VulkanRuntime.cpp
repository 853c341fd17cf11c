#include "runtime/Runtime.h"
#include "runtime/vulkan/Vulkan.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

class VulkanRuntime : public Runtime {
public:
  void preload() override { loadDrivers(); }
  /// No dynamic memref converts to SPIR-V.
  bool needsStaticShapes() const override { return true; }
  /// A driver compiles a shader while it is waited for.
  double leastCpuSeconds() const override { return 10; }

  std::string open(const std::string &device) override {
    allowCpuTime(leastCpuSeconds());
    currentProgress().stage = Stage::OnDevice;
    return openDevice(device);
  }

  Execution run(Executable &executable, const Case & /*source*/, ArrayRef<Invocation> invocations,
                const LoweringOptions & /*options*/, const Limits &limits) override {
    const DeviceProgram &program = std::get<DeviceProgram>(executable);
    double seconds = std::max(limits.cpuSeconds, leastCpuSeconds());
    allowCpuTime(seconds);
    for (const Kernel &kernel : program.kernels)
      if (std::string complaint = validate(kernel.binary, kernel.isOpenCL); !complaint.empty())
        return {{Verdict::InvalidIR, complaint}};
    std::vector<Run> runs;
    for (const Invocation &invocation : invocations)
      runs.push_back(invocation.inputs);

    Execution execution;
    currentProgress().stage = Stage::OnDevice;
    for (auto [i, behaviour] : llvm::enumerate(program.behaviours)) {
      if (runs.empty() || execution.spoilsProcess)
        break;
      allowCpuTime(2 * seconds);
      llvm::Expected<std::vector<Outcome>> outcomes = dispatch(program, i, runs, seconds);
      if (!outcomes) {
        execution.ruling = {Verdict::Unsupported, llvm::toString(outcomes.takeError())};
        break;
      }
      for (auto [run, outcome] : llvm::enumerate(*outcomes)) {
        execution.spoilsProcess |= isDeath(outcome.verdict);
        execution.attempts.push_back({run, std::move(outcome), behaviour});
      }
    }
    return execution;
  }
};

} // namespace

Runtime &vulkanRuntime() {
  static VulkanRuntime runtime;
  return runtime;
}

} // namespace plumb
