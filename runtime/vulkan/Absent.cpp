// Takes the place of this folder's other files in a build without Vulkan.
#include "runtime/vulkan/Vulkan.h"

namespace plumb {

void loadDrivers() {}

std::string openDevice(const std::string & /*device*/) {
  return "this mlir-plumb was built without Vulkan; install libvulkan-dev, spirv-tools and "
         "mesa-vulkan-drivers, and build it again";
}

std::string validate(const SpirvBinary & /*binary*/, bool /*isOpenCL*/) { return ""; }

llvm::Expected<std::vector<Outcome>> dispatch(const DeviceProgram & /*program*/,
                                              size_t /*behaviour*/, ArrayRef<Run> /*runs*/,
                                              double /*seconds*/) {
  return llvm::createStringError(openDevice(""));
}

} // namespace plumb
