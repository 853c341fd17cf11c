#include "process/Heap.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace plumb {
namespace {

TEST(Heap, NewMemoryIsZerosBeforeAndAfterALargeBlock) {
  prepareHeap();
  for (size_t bytes : {4096, 4096, 8 << 20, 8 << 20, 4096}) {
    auto *block = static_cast<char *>(allocate(bytes));
    EXPECT_EQ(std::count(block, block + bytes, 0), bytes);
    std::fill_n(static_cast<volatile char *>(block), bytes, 1);
    std::free(block);
  }
}

TEST(Heap, AWorkerGetsItsFillingBack) {
  keepFreedMemory();
  auto *used = static_cast<char *>(allocate(4096));
  std::fill_n(static_cast<volatile char *>(used), 4096, 1);
  std::free(used);
  restoreHeap();
  auto *block = static_cast<char *>(allocate(4096));
  EXPECT_EQ(std::count(block, block + 4096, 0), 4096);
  std::free(block);
}

} // namespace
} // namespace plumb
