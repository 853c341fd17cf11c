// How the C library's heap is set up for a compiler under test.
#pragma once

#include <cstddef>

namespace plumb {

/// New memory is zeros and freed memory is ones. A compiler that reads either then does the same in
/// every worker, and what a fresh `mlir-opt` does.
void prepareHeap();

/// For a process that evaluates large tensors again and again: nothing is filled, and what is freed
/// is kept for the next one. Page faults would otherwise take most of its time.
void keepFreedMemory();
/// Undoes that in a worker, which was forked from such a process.
void restoreHeap();

/// `malloc`, but a large block comes in huge pages. Such a block is a large tensor, or the work of
/// a compiler that has read a garbage size, and most of its cost would be page faults.
void *allocate(size_t bytes);

} // namespace plumb
