// Keeps generated code's stack buffers off the real stack, where an overrun would go unseen, or
// damage the harness.
#pragma once

#include "runtime/cpu/HostFunctions.h"

namespace llvm {
class Module;
} // namespace llvm

namespace plumb {

/// Replaces each `alloca` by a buffer in the arena, which lives as long as the `alloca` would.
void moveStackToArena(llvm::Module &module);

/// What such code calls.
ArrayRef<HostFunction> stackFunctions();
/// For the end of a run, which may have left its functions by a fault.
void resetStack();

} // namespace plumb
