#include "process/Heap.h"

#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace plumb {
namespace {

/// Freed memory is filled with this, and new memory with its complement.
constexpr int kFreedByte = 0xFF;
/// From here on a block has a mapping of its own, which holds at least one whole huge page.
constexpr size_t kLargeBytes = size_t{4} << 20;
/// Each case frees what the next needs, so this much is not handed back in between.
constexpr int kKeptBytes = 1 << 26;
/// The C library's default.
constexpr int kMostMappings = 65536;

bool keepsFreedMemory = false;

} // namespace

void keepFreedMemory() {
  keepsFreedMemory = true;
  mallopt(M_PERTURB, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_MMAP_MAX, 0);
}

void restoreHeap() {
  if (!std::exchange(keepsFreedMemory, false))
    return;
  mallopt(M_MMAP_MAX, kMostMappings);
  prepareHeap();
  malloc_trim(0);
}

void prepareHeap() {
  mallopt(M_PERTURB, kFreedByte);
  mallopt(M_TRIM_THRESHOLD, kKeptBytes);
  mallopt(M_MMAP_THRESHOLD, kLargeBytes);
}

void *allocate(size_t bytes) {
  if (bytes < kLargeBytes || keepsFreedMemory)
    return std::malloc(bytes);
  // `M_PERTURB` would fill, and so touch, every page before `madvise` asks for huge ones.
  mallopt(M_PERTURB, 0);
  auto *block = static_cast<char *>(std::calloc(bytes, 1));
  mallopt(M_PERTURB, kFreedByte);
  size_t offset = reinterpret_cast<size_t>(block) % getpagesize();
  if (block)
    madvise(block - offset, bytes + offset, MADV_HUGEPAGE);
  return block;
}

} // namespace plumb
