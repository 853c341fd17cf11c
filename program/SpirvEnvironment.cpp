#include "program/SpirvEnvironment.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

constexpr const char *kAttribute = "spirv.target_env";
constexpr const char *kSubgroups = "GroupNonUniformArithmetic";

/// A kernel's buffers need no capability of their own.
bool appliesTo(StringRef capability, bool openCL) {
  return !openCL || !capability.starts_with("StorageBuffer");
}

} // namespace

std::string SpirvEnvironment::text() const {
  std::string capabilities = openCL ? "Kernel, Addresses" : "Shader";
  for (StringRef capability : kTypeCapabilities)
    if (appliesTo(capability, openCL) && !lacking.contains(capability.str()))
      capabilities.append(", ").append(capability);
  if (subgroups)
    capabilities.append(", ").append(kSubgroups);
  return "#spirv.target_env<#spirv.vce<" +
         (openCL ? "v1.0, [" + capabilities + "], []>, api=OpenCL"
                 : "v1.3, [" + capabilities +
                       "], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, "
                       "SPV_KHR_16bit_storage]>") +
         ", #spirv.resource_limits<>>";
}

SpirvEnvironment environmentOf(const Case &testCase) {
  SpirvEnvironment environment;
  auto found = testCase.moduleAttributes.find(kAttribute);
  if (found == testCase.moduleAttributes.end() || testCase.target != Target::Vulkan)
    return environment;
  std::string text = found->second.text();
  SmallVector<StringRef> words;
  llvm::SplitString(text, words, "[], ");
  environment.openCL = llvm::is_contained(words, "Kernel");
  environment.subgroups = llvm::is_contained(words, kSubgroups);
  for (StringRef capability : kTypeCapabilities)
    if (appliesTo(capability, environment.openCL) && !llvm::is_contained(words, capability))
      environment.lacking.insert(capability.str());
  return environment;
}

void setEnvironment(Case &testCase, const SpirvEnvironment &environment) {
  if (environment == SpirvEnvironment())
    testCase.moduleAttributes.erase(kAttribute);
  else
    testCase.moduleAttributes[kAttribute] = Spelled{environment.text()};
}

} // namespace plumb
