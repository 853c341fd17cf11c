// Lets a Vulkan driver stand in for an OpenCL one. Only files in compiler/ include this header.
#pragma once

#include <string>

namespace mlir {
class Operation;
} // namespace mlir

namespace plumb {

/// Whether the op is a `spirv.module` of the `Kernel` flavour.
bool isOpenCLModule(mlir::Operation *op);

/// Turns such a module into one of the `Shader` flavour with the same meaning, except that
/// `CL.fmax` and `CL.fmin` stay. Returns why that is not possible; empty on success.
std::string restateAsShader(mlir::Operation *op);

} // namespace plumb
