#include "runtime/vulkan/Vulkan.h"

#include <spirv-tools/libspirv.hpp>

namespace plumb {

std::string validate(const SpirvBinary &binary, bool isOpenCL) {
  spvtools::SpirvTools tools(isOpenCL ? SPV_ENV_UNIVERSAL_1_6 : SPV_ENV_VULKAN_1_3);
  std::string complaint;
  tools.SetMessageConsumer(
      [&](spv_message_level_t level, const char *, const spv_position_t &, const char *message) {
        if (level <= SPV_MSG_ERROR && complaint.empty())
          complaint = message;
      });
  return tools.Validate(binary) ? "" : "spirv-val: " + StringRef(complaint).trim().str();
}

} // namespace plumb
