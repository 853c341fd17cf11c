// The `spirv.target_env` of a case whose target is Vulkan.
#pragma once

#include "program/Case.h"

#include <array>
#include <set>

namespace plumb {

/// Without one of these, MLIR emulates a type in 32 bits or refuses it.
constexpr std::array<StringRef, 7> kTypeCapabilities = {"Int8",
                                                        "Int16",
                                                        "Int64",
                                                        "Float16",
                                                        "Float64",
                                                        "StorageBuffer8BitAccess",
                                                        "StorageBuffer16BitAccess"};

struct SpirvEnvironment {
  /// The `Kernel` flavour of SPIR-V, in place of `Shader`.
  bool openCL = false;
  /// Of `kTypeCapabilities`.
  std::set<std::string> lacking;
  /// Whether a shader has `GroupNonUniformArithmetic`, so that the harness reduces across threads.
  bool subgroups = false;

  /// The attribute.
  std::string text() const;
  bool operator==(const SpirvEnvironment &) const = default;
};

/// A case without the attribute has every type, in the `Shader` flavour.
SpirvEnvironment environmentOf(const Case &testCase);
void setEnvironment(Case &testCase, const SpirvEnvironment &environment);

} // namespace plumb
