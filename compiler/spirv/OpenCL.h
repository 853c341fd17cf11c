// Lets a Vulkan driver stand in for an OpenCL one. Only files in compiler/ include this header.
#pragma once

#include <string>

namespace mlir {
class Operation;
} // namespace mlir

namespace plumb {

/// Whether the op is a `spirv.module` of the `Kernel` flavour.
bool isOpenCLModule(mlir::Operation *op);

/// Turns such a module into one of the `Shader` flavour with the same meaning, but for `CL.fmax`
/// and `CL.fmin`, which stay. Returns what keeps it from that; empty if nothing does.
std::string restateAsShader(mlir::Operation *op);

} // namespace plumb
