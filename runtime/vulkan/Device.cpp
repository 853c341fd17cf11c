#include "runtime/vulkan/Device.h"

#include "runtime/vulkan/Vulkan.h"

#include "llvm/ADT/StringExtras.h"

#include <dlfcn.h>

VULKAN_HPP_DEFAULT_DISPATCH_LOADER_DYNAMIC_STORAGE

namespace plumb {
namespace {

/// Numbers from the SPIR-V specification.
enum Opcode : uint8_t { OpExecutionMode = 16, OpCapability = 17, OpTypeFloat = 22 };
constexpr uint32_t kLocalSize = 17;
enum Capability : uint16_t {
  Matrix = 0,
  Shader = 1,
  Float16 = 9,
  Float64 = 10,
  Int64 = 11,
  Int16 = 22,
  Int8 = 39,
  GroupNonUniform = 61,
  GroupNonUniformVote = 62,
  GroupNonUniformArithmetic = 63,
  GroupNonUniformBallot = 64,
  GroupNonUniformShuffle = 65,
  GroupNonUniformShuffleRelative = 66,
  GroupNonUniformClustered = 67,
  StorageBuffer16BitAccess = 4433,
  StorageBuffer8BitAccess = 4448,
  SignedZeroInfNanPreserve = 4466,
  RoundingModeRTE = 4467
};
constexpr size_t kHeaderWords = 5;

const Device *opened = nullptr;

template <typename T>
std::set<uint32_t> thoseSupported(std::initializer_list<std::pair<T, bool>> candidates) {
  std::set<uint32_t> supported;
  for (auto [number, isSupported] : candidates)
    if (isSupported)
      supported.insert(number);
  return supported;
}

/// With every feature that the device has, among them `robustBufferAccess`.
Device open(vk::PhysicalDevice physical) {
  Device device{physical, physical.getProperties()};
  auto features =
      physical.getFeatures2<vk::PhysicalDeviceFeatures2, vk::PhysicalDeviceVulkan11Features,
                            vk::PhysicalDeviceVulkan12Features>();
  const auto &base = features.get<vk::PhysicalDeviceFeatures2>();
  const auto &v11 = features.get<vk::PhysicalDeviceVulkan11Features>();
  const auto &v12 = features.get<vk::PhysicalDeviceVulkan12Features>();
  auto subgroups =
      physical.getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDeviceSubgroupProperties>()
          .get<vk::PhysicalDeviceSubgroupProperties>();
  using enum vk::SubgroupFeatureFlagBits;
  auto has = [&](vk::SubgroupFeatureFlagBits ops) {
    // The harness's own kernels need four threads in one subgroup.
    return subgroups.subgroupSize >= 4 && bool(subgroups.supportedOperations & ops);
  };
  device.capabilities =
      thoseSupported<Capability>({{Matrix, true},
                                  {Shader, true},
                                  {SignedZeroInfNanPreserve, true},
                                  {RoundingModeRTE, true},
                                  {Float16, v12.shaderFloat16},
                                  {Float64, base.features.shaderFloat64},
                                  {Int64, base.features.shaderInt64},
                                  {Int16, base.features.shaderInt16},
                                  {Int8, v12.shaderInt8},
                                  {GroupNonUniform, has(eBasic)},
                                  {GroupNonUniformVote, has(eVote)},
                                  {GroupNonUniformArithmetic, has(eArithmetic)},
                                  {GroupNonUniformBallot, has(eBallot)},
                                  {GroupNonUniformShuffle, has(eShuffle)},
                                  {GroupNonUniformShuffleRelative, has(eShuffleRelative)},
                                  {GroupNonUniformClustered, has(eClustered)},
                                  {StorageBuffer16BitAccess, v11.storageBuffer16BitAccess},
                                  {StorageBuffer8BitAccess, v12.storageBuffer8BitAccess}});
  auto controls = physical
                      .getProperties2<vk::PhysicalDeviceProperties2,
                                      vk::PhysicalDeviceFloatControlsProperties>()
                      .get<vk::PhysicalDeviceFloatControlsProperties>();
  device.strictWidths =
      thoseSupported<uint32_t>({{16, controls.shaderSignedZeroInfNanPreserveFloat16 &&
                                         controls.shaderRoundingModeRTEFloat16},
                                {32, controls.shaderSignedZeroInfNanPreserveFloat32 &&
                                         controls.shaderRoundingModeRTEFloat32},
                                {64, controls.shaderSignedZeroInfNanPreserveFloat64 &&
                                         controls.shaderRoundingModeRTEFloat64}});

  std::vector<vk::QueueFamilyProperties> families = physical.getQueueFamilyProperties();
  uint32_t family = llvm::find_if(families,
                                  [](const vk::QueueFamilyProperties &each) {
                                    return bool(each.queueFlags & vk::QueueFlagBits::eCompute);
                                  }) -
                    families.begin();
  float priority = 1;
  vk::DeviceQueueCreateInfo queue({}, family, 1, &priority);
  device.logical = physical.createDevice(vk::DeviceCreateInfo({}, queue).setPNext(&base));
  VULKAN_HPP_DEFAULT_DISPATCHER.init(device.logical);
  device.queue = device.logical.getQueue(family, 0);
  device.commands = device.logical.createCommandPool({{}, family});
  return device;
}

vk::Instance createInstance() {
  // For lavapipe: no threads beside the other jobs', no cache of shaders that run once, and none of
  // LLVM's passes, which take half of a shader's time.
  for (auto [name, value] : {std::pair{"LP_NUM_THREADS", "0"},
                             {"MESA_SHADER_CACHE_DISABLE", "true"},
                             {"GALLIVM_PERF", "nopt"}})
    setenv(name, value, /*replace=*/0);
  static void *loader = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!loader)
    throw std::runtime_error("libvulkan.so.1 does not load");
  VULKAN_HPP_DEFAULT_DISPATCHER.init(
      reinterpret_cast<PFN_vkGetInstanceProcAddr>(dlsym(loader, "vkGetInstanceProcAddr")));
  vk::ApplicationInfo application("mlir-plumb", 0, nullptr, 0, VK_API_VERSION_1_2);
  return vk::createInstance({{}, &application});
}

} // namespace

void loadDrivers() {
  // An instance keeps them loaded. If there is none, `openDevice` will say why.
  [[maybe_unused]] static const vk::Instance instance = [] {
    try {
      return createInstance();
    } catch (const std::runtime_error &) {
      return vk::Instance();
    }
  }();
}

const Device *currentDevice() { return opened; }

std::string Device::lackFor(const SpirvBinary &shader) const {
  for (size_t i = kHeaderWords; i < shader.size(); i += shader[i] >> 16) {
    uint32_t opcode = shader[i] & 0xFFFF;
    if (opcode == OpCapability && !capabilities.contains(shader[i + 1]))
      return "SPIR-V capability " + std::to_string(shader[i + 1]);
    if (opcode == OpTypeFloat && !strictWidths.contains(shader[i + 2]))
      return "float controls for f" + std::to_string(shader[i + 2]);
    if (opcode != OpExecutionMode || shader[i + 2] != kLocalSize)
      continue;
    ArrayRef<uint32_t> sizes = ArrayRef(shader).slice(i + 3, 3);
    if (int64_t threads = elementCount(Shape(sizes.begin(), sizes.end()));
        threads > properties.limits.maxComputeWorkGroupInvocations ||
        !llvm::equal(sizes, properties.limits.maxComputeWorkGroupSize, std::less_equal<>()))
      return "workgroups of " + llvm::join(llvm::map_range(sizes, llvm::itostr), " by ") +
             " threads";
  }
  return "";
}

std::string openDevice(const std::string &device) {
  if (opened)
    return "";

  std::vector<std::string> names;
  try {
    vk::Instance instance = createInstance();
    VULKAN_HPP_DEFAULT_DISPATCHER.init(instance);
    for (vk::PhysicalDevice physical : instance.enumeratePhysicalDevices()) {
      vk::PhysicalDeviceProperties properties = physical.getProperties();
      if (properties.apiVersion < VK_API_VERSION_1_2)
        continue;
      if (StringRef(names.emplace_back(properties.deviceName.data()))
              .contains_insensitive(device)) {
        opened = new Device(open(physical));
        return "";
      }
    }
  } catch (const std::runtime_error &error) {
    return "Vulkan does not start (" + std::string(error.what()) +
           "); install libvulkan1 and mesa-vulkan-drivers";
  }
  return "no Vulkan 1.2 device has '" + device + "' in its name; " +
         (names.empty() ? "install mesa-vulkan-drivers"
                        : "choose with --vulkan-device among: " + llvm::join(names, "; "));
}

} // namespace plumb
