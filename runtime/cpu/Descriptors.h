// How generated code keeps a memref and its elements.
#pragma once

#include "program/Number.h"

#include <bit>
#include <cstring>

namespace plumb {

/// Its descriptor holds two pointers, the offset, the sizes and the strides.
struct UnrankedMemRef {
  int64_t rank;
  int64_t *descriptor;

  ArrayRef<int64_t> sizes() const { return {descriptor + 3, static_cast<size_t>(rank)}; }
  char *at(ArrayRef<int64_t> index, int64_t elementSize) const {
    int64_t offset = descriptor[2];
    for (int64_t i = 0; i < rank; ++i)
      offset += index[i] * descriptor[3 + rank + i];
    return std::bit_cast<char *>(descriptor[1]) + offset * elementSize;
  }
};

/// Without the bits past the element's width, which may be anything.
inline uint64_t loadBits(const char *address, Element element) {
  int64_t bits = 0;
  std::memcpy(&bits, address, byteWidth(element));
  return Number::ofInt(bits, element).bits;
}

} // namespace plumb
