// The basic blocks that an uninstrumented libMLIR reaches. Each gets a breakpoint, which is taken
// away when it is first hit, so there is no steady cost.
#pragma once

#include "compiler/coverage/HitLog.h"

namespace plumb {

/// Takes a second or two. It does nothing unless MLIR is a shared library for x86-64. A block is
/// logged as its offset in the library's code.
void watchBlocks(HitLog &log);

/// For a handler of SIGTRAP, with its third argument. False if it was none of these breakpoints.
bool resumeFromBreakpoint(void *signalContext);

/// Takes a breakpoint that a worker has hit out of this process too, so that later workers do not
/// inherit it. False if it was gone.
bool retireBlock(uint32_t block);

} // namespace plumb
