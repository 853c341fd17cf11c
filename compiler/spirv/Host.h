// Follows the host function of a module whose kernels are SPIR-V. Only files in compiler/ include
// this header.
#pragma once

#include "compiler/linked/Context.h"
#include "program/DeviceProgram.h"

#include "llvm/Support/Error.h"

namespace plumb {

/// An error if the function does more than allocate buffers, view them and launch kernels. A kernel
/// that does not serialize has no binary, and MLIR emits the reason.
llvm::Expected<DeviceProgram> exportDeviceProgram(mlir::ModuleOp module, StringRef function);

} // namespace plumb
