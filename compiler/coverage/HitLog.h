// What a worker has met. It lies in memory shared with the parent, so it outlives a crash.
#pragma once

#include "program/Type.h"

#include <array>

namespace plumb {

struct HitLog {
  /// One lowering reaches about 30,000 blocks.
  std::array<uint32_t, size_t{1} << 18> hits;
  size_t size = 0;

  void add(uint32_t hit) {
    if (size < hits.size())
      hits[size++] = hit;
  }
  ArrayRef<uint32_t> entries() const { return {hits.data(), size}; }
};

} // namespace plumb
