// From a `spirv.module` to shaders whose results do not depend on the driver. Only files in
// compiler/ include this header.
#pragma once

#include "compiler/linked/Context.h"
#include "program/DeviceProgram.h"

namespace plumb {

/// See `DeviceProgram::behaviours`.
std::vector<std::string> behavioursOf(mlir::ModuleOp module);

/// Nothing if the SPIR-V of that `gpu.module` has no such entry point.
std::optional<Kernel> exportKernel(mlir::ModuleOp module, StringRef gpuModule, StringRef name);

} // namespace plumb
