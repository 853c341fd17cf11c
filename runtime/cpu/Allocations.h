// Makes generated code's allocations visible to the guarded arena.
#pragma once

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace plumb {

/// `(alignment, size + alignment)`, for a caller that then aligns the pointer.
constexpr const char *kAllocatePadded = "plumb_allocate_padded";
/// `(alignment, size)`, where the size need not be a multiple of the alignment.
constexpr const char *kAllocateAligned = "plumb_allocate_aligned";

/// To align a `memref.alloc`, MLIR asks for more than the buffer's size, and an overrun into the
/// rest would go unseen. This redirects such calls to the two functions above.
void exposeBufferSizes(llvm::Module &module);

/// Fails if the module calls an allocator that the arena does not stand in for. Its memory would
/// have no guards, and freeing it would look like the program's error.
llvm::Error checkAllocators(const llvm::Module &module);

} // namespace plumb
