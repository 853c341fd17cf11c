// Validates SPIR-V, and runs it on a Vulkan device.
#pragma once

#include "program/DeviceProgram.h"
#include "runtime/Runtime.h"

namespace plumb {

/// Part of the name under which Mesa's lavapipe lists itself.
constexpr StringRef kDefaultDevice = "llvmpipe";

/// Loads the drivers' libraries and starts none of them, so that each fork need not load them.
void loadDrivers();

/// Opens the first device whose name contains `device`, and keeps it open. Returns what to install
/// or to choose if that fails; otherwise nothing. A driver's threads do not survive a fork.
std::string openDevice(const std::string &device);

/// SPIRV-Tools' complaint about the kernel as MLIR wrote it; empty if it has none.
std::string validate(const SpirvBinary &binary, bool isOpenCL);

/// An outcome for each run, under one of the program's behaviours. An error if the device cannot
/// run the program. After a `Crash` or a `Hang` the process is no longer fit for use.
llvm::Expected<std::vector<Outcome>> dispatch(const DeviceProgram &program, size_t behaviour,
                                              ArrayRef<Run> runs, double seconds);

} // namespace plumb
