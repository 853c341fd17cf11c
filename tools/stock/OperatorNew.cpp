// Sends this program's allocations, and MLIR's, through `allocate`. The libraries leave that choice
// to the program that links them, and ASan has an allocator of its own.
#include "process/Heap.h"

#include "llvm/Support/Compiler.h"

#include <cstdlib>
#include <new>

#if !LLVM_ADDRESS_SANITIZER_BUILD

void *operator new(size_t bytes) {
  void *block = plumb::allocate(bytes);
  if (std::new_handler handler = block ? nullptr : std::get_new_handler())
    handler();
  return block ? block : throw std::bad_alloc();
}

void operator delete(void *block) noexcept { std::free(block); }
void operator delete(void *block, size_t /*bytes*/) noexcept { std::free(block); }

#endif
