#include "runtime/GuardedArena.h"
#include "runtime/vulkan/Device.h"
#include "runtime/vulkan/Vulkan.h"

#include "llvm/Support/MathExtras.h"

#include <numeric>

namespace plumb {
namespace {

/// Poisoned bytes after each buffer, inside its binding: a write past the binding would be dropped
/// unseen.
constexpr size_t kCanaryBytes = 256;
/// Lavapipe ends a shader's loops after this many turns in all, and says nothing.
constexpr int64_t kMostLavapipeTurns = 65'535;

/// The conversion's default gives `index` 32 bits.
size_t strideOf(Element element) { return element == Element::Index ? 4 : byteWidth(element); }

/// The buffers of every run, in one allocation that the host can read.
class Memory {
public:
  Memory(const Device &device, const DeviceProgram &program, size_t runs) : program(program) {
    for (const DeviceBuffer &each : program.buffers) {
      offsets.push_back(bytesPerRun);
      bytesPerRun += llvm::alignTo(sizeOf(each) + kCanaryBytes,
                                   device.properties.limits.minStorageBufferOffsetAlignment);
    }
    size_t size = std::max<size_t>(bytesPerRun * runs, 1);
    buffer = device.logical.createBufferUnique({{}, size, vk::BufferUsageFlagBits::eStorageBuffer});
    vk::MemoryRequirements needs = device.logical.getBufferMemoryRequirements(*buffer);
    vk::PhysicalDeviceMemoryProperties kinds = device.physical.getMemoryProperties();
    auto wanted =
        vk::MemoryPropertyFlagBits::eHostVisible | vk::MemoryPropertyFlagBits::eHostCoherent;
    // Vulkan guarantees that some host-visible, coherent memory type suits a buffer, so the search
    // ends.
    uint32_t kind = 0;
    while ((needs.memoryTypeBits >> kind & 1) == 0 ||
           (kinds.memoryTypes[kind].propertyFlags & wanted) != wanted)
      ++kind;
    memory = device.logical.allocateMemoryUnique({needs.size, kind});
    device.logical.bindBufferMemory(*buffer, *memory, 0);
    bytes = static_cast<uint8_t *>(device.logical.mapMemory(*memory, 0, size));
    std::memset(bytes, GuardedArena::kPoison, size);
  }

  vk::DescriptorBufferInfo binding(size_t run, size_t number) const {
    return {*buffer, run * bytesPerRun + offsets[number],
            llvm::alignDown(sizeOf(program.buffers[number]) + kCanaryBytes, 4)};
  }

  void fill(size_t run, const Run &inputs) const {
    for (auto [number, each] : llvm::enumerate(program.buffers)) {
      const Tensor *value = each.argument   ? &inputs[*each.argument]
                            : each.constant ? &*each.constant
                                            : nullptr;
      size_t stride = strideOf(each.element);
      for (int64_t i = 0; value && i < std::min(each.elements, std::ssize(value->bits)); ++i)
        std::memcpy(start(run, number) + i * stride, &value->bits[i], stride);
    }
  }

  Outcome outcome(size_t run) const {
    for (auto [number, each] : llvm::enumerate(program.buffers))
      if (llvm::any_of(ArrayRef(start(run, number) + sizeOf(each), kCanaryBytes),
                       [](uint8_t byte) { return byte != GuardedArena::kPoison; }))
        return {Verdict::MemoryError, "a write past the end of a buffer"};
    Outcome outcome;
    for (const DeviceView &view : program.results)
      outcome.results.push_back(read(run, view));
    return outcome;
  }

private:
  static size_t sizeOf(const DeviceBuffer &each) { return each.elements * strideOf(each.element); }
  uint8_t *start(size_t run, size_t number) const { return bytes + binding(run, number).offset; }

  Tensor read(size_t run, const DeviceView &view) const {
    const DeviceBuffer &source = program.buffers[view.buffer];
    size_t stride = strideOf(source.element);
    Tensor result = Tensor::splat({source.element, 0}, view.shape);
    Shape index(view.shape.size(), 0);
    for (uint64_t &bits : result.bits) {
      int64_t offset =
          std::inner_product(index.begin(), index.end(), view.strides.begin(), view.offset);
      std::memcpy(
          &bits, start(run, view.buffer) + std::clamp<int64_t>(offset, 0, source.elements) * stride,
          stride);
      bits = source.element == Element::Index ? llvm::SignExtend64<32>(bits)
             : source.element == Element::I1  ? bits & 1
                                              : bits;
      advance(index, view.shape);
    }
    return result;
  }

  const DeviceProgram &program;
  std::vector<size_t> offsets;
  size_t bytesPerRun = 0;
  vk::UniqueDeviceMemory memory;
  vk::UniqueBuffer buffer;
  uint8_t *bytes = nullptr;
};

/// One dispatch of the program, with a set of bindings for each run.
class Stage {
public:
  Stage(vk::Device device, const Kernel &kernel, const SpirvBinary &shader,
        const Dispatch &dispatch, const Memory &memory, uint32_t runs)
      : workgroups(dispatch.workgroups) {
    constexpr auto kStorage = vk::DescriptorType::eStorageBuffer;
    constexpr auto kCompute = vk::ShaderStageFlagBits::eCompute;
    std::vector<vk::DescriptorSetLayoutBinding> bindings;
    while (bindings.size() < dispatch.buffers.size())
      bindings.emplace_back(bindings.size(), kStorage, 1, kCompute);
    setLayout = device.createDescriptorSetLayoutUnique({{}, bindings});
    vk::PushConstantRange pushed(kCompute, 0, sizeof(uint32_t));
    layout = device.createPipelineLayoutUnique({{}, *setLayout, pushed});
    vk::UniqueShaderModule module = device.createShaderModuleUnique({{}, shader});
    pipeline = device
                   .createComputePipelineUnique(
                       nullptr, {{}, {{}, kCompute, *module, kernel.entryPoint.c_str()}, *layout})
                   .value;
    vk::DescriptorPoolSize size(kStorage, runs * std::max<size_t>(bindings.size(), 1));
    pool = device.createDescriptorPoolUnique({{}, runs, size});
    std::vector layouts(runs, *setLayout);
    sets = device.allocateDescriptorSets({*pool, layouts});
    for (auto [run, set] : llvm::enumerate(sets))
      for (auto [binding, buffer] : llvm::enumerate(dispatch.buffers)) {
        vk::DescriptorBufferInfo range = memory.binding(run, buffer);
        device.updateDescriptorSets(vk::WriteDescriptorSet(set, binding, 0, kStorage, {}, range),
                                    {});
      }
  }

  /// Has the driver compile the shader, and runs none of it.
  void recordEmpty(vk::CommandBuffer commands) const {
    commands.bindPipeline(vk::PipelineBindPoint::eCompute, *pipeline);
    commands.pushConstants<uint32_t>(*layout, vk::ShaderStageFlagBits::eCompute, 0, 1U);
    commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout, 0, sets.front(), {});
    commands.dispatch(0, 0, 0);
  }

  void record(vk::CommandBuffer commands) const {
    commands.bindPipeline(vk::PipelineBindPoint::eCompute, *pipeline);
    commands.pushConstants<uint32_t>(*layout, vk::ShaderStageFlagBits::eCompute, 0, 1U);
    for (vk::DescriptorSet set : sets) {
      commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout, 0, set, {});
      commands.dispatch(workgroups[0], workgroups[1], workgroups[2]);
    }
    using enum vk::AccessFlagBits;
    using Stages = vk::PipelineStageFlagBits;
    commands.pipelineBarrier(
        Stages::eComputeShader, Stages::eComputeShader | Stages::eHost, {},
        vk::MemoryBarrier(eShaderWrite, eShaderRead | eShaderWrite | eHostRead), {}, {});
  }

private:
  std::array<uint32_t, 3> workgroups;
  vk::UniqueDescriptorSetLayout setLayout;
  vk::UniquePipelineLayout layout;
  vk::UniquePipeline pipeline;
  vk::UniqueDescriptorPool pool;
  std::vector<vk::DescriptorSet> sets;
};

/// What the device works on. It must outlive a shader that does not end.
struct Submission {
  Memory memory;
  std::vector<Stage> stages;
  std::vector<vk::UniqueCommandBuffer> commands;
  vk::UniqueFence done;
};

std::string obstacleTo(const Device &device, const DeviceProgram &program) {
  const vk::PhysicalDeviceLimits &limits = device.properties.limits;
  for (const DeviceBuffer &buffer : program.buffers)
    if (buffer.elements * strideOf(buffer.element) + kCanaryBytes > limits.maxStorageBufferRange)
      return "a buffer is larger than the device allows";
  for (const Dispatch &dispatch : program.dispatches) {
    const Kernel &kernel = program.kernels[dispatch.kernel];
    if (!kernel.obstacle.empty())
      return kernel.obstacle;
    if (std::string lack = device.lackFor(kernel.shaders.front()); !lack.empty())
      return "the device lacks " + lack;
    if (dispatch.buffers.size() > limits.maxPerStageDescriptorStorageBuffers ||
        !llvm::equal(dispatch.workgroups, limits.maxComputeWorkGroupCount, std::less_equal<>()))
      return "a kernel has more buffers or workgroups than the device allows";
    if (StringRef(device.properties.deviceName.data()).contains(kDefaultDevice) &&
        kernel.loopTurns >= kMostLavapipeTurns)
      return "a kernel's loops turn more often than lavapipe allows";
    for (const SpirvBinary &shader : kernel.shaders)
      if (std::string complaint = validate(shader, /*isOpenCL=*/false); !complaint.empty())
        return "mlir-plumb's own copy of the shader is not valid: " + complaint;
  }
  return "";
}

std::vector<Outcome> submit(const Device &device, const DeviceProgram &program, size_t behaviour,
                            ArrayRef<Run> runs, double seconds) {
  auto work = std::make_unique<Submission>(Submission{Memory(device, program, runs.size())});
  for (auto [run, inputs] : llvm::enumerate(runs))
    work->memory.fill(run, inputs);
  work->commands = device.logical.allocateCommandBuffersUnique(
      {device.commands, vk::CommandBufferLevel::ePrimary, 2});
  vk::CommandBuffer warmUp = *work->commands.front(), commands = *work->commands.back();
  warmUp.begin({vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
  commands.begin({vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
  for (const Dispatch &dispatch : program.dispatches) {
    const Kernel &kernel = program.kernels[dispatch.kernel];
    const Stage &stage = work->stages.emplace_back(
        device.logical, kernel, kernel.shaders[behaviour % kernel.shaders.size()], dispatch,
        work->memory, runs.size());
    stage.recordEmpty(warmUp);
    stage.record(commands);
  }
  warmUp.end();
  commands.end();
  // Lavapipe compiles at the first dispatch, which can take longer than a shader may run. That time
  // is the driver's, and only the worker's limit bounds it.
  device.queue.submit(vk::SubmitInfo({}, {}, warmUp));
  device.queue.waitIdle();
  work->done = device.logical.createFenceUnique({});
  device.queue.submit(vk::SubmitInfo({}, {}, commands), *work->done);
  if (device.logical.waitForFences(*work->done, VK_TRUE, static_cast<uint64_t>(seconds * 1e9)) ==
      vk::Result::eTimeout) {
    [[maybe_unused]] static Submission *abandoned;
    abandoned = work.release();
    return {{Verdict::Hang, "a shader that does not end within the time limit"}};
  }
  std::vector<Outcome> outcomes;
  while (outcomes.size() < runs.size())
    outcomes.push_back(work->memory.outcome(outcomes.size()));
  return outcomes;
}

} // namespace

llvm::Expected<std::vector<Outcome>> dispatch(const DeviceProgram &program, size_t behaviour,
                                              ArrayRef<Run> runs, double seconds) {
  if (std::string obstacle = obstacleTo(*currentDevice(), program); !obstacle.empty())
    return llvm::createStringError(obstacle);
  try {
    return submit(*currentDevice(), program, behaviour, runs, seconds);
  } catch (const vk::DeviceLostError &) {
    return std::vector<Outcome>{{Verdict::Crash, "a lost device"}};
  } catch (const vk::SystemError &error) {
    return llvm::createStringError("the Vulkan driver failed: " + std::string(error.what()));
  }
}

} // namespace plumb
