// How much of a result could show a fault.
#pragma once

#include "oracles/AcceptableSet.h"

namespace plumb {

/// Counts how many of the compared float elements could show a fault. A fuzzer whose results are
/// all NaN, or all "anything goes", checks nothing.
struct Tightness {
  uint64_t compared = 0;
  /// One value, NaN alone, or an interval under 1% of its magnitude (10% for f16 and bf16, and 50%
  /// for 8-bit floats).
  uint64_t tight = 0;
  /// NaN alone.
  uint64_t nan = 0;

  void count(const SetTensor &expected);
  Tightness &operator+=(const Tightness &other);
};

/// Like `Tightness`, but for deciding a verdict, and over both floats and integers. An integer is
/// tight if its range is at most 1, or 1% of its magnitude.
struct Telling {
  /// NaN alone; and poison or uninitialised, which no oracle could check.
  uint64_t nan = 0;
  uint64_t open = 0;
  /// `numbers` counts the other elements, and `tight` the tight ones among them. `ordinary` counts
  /// the tight ones that are not what saturation gives: a zero, an infinity, 1 or -1.
  uint64_t numbers = 0;
  uint64_t tight = 0;
  uint64_t ordinary = 0;

  void count(const SetTensor &expected);
  /// The share of `numbers` that are tight; 1 if there are none.
  double tightShare() const;
  Telling &operator+=(const Telling &other);
};

} // namespace plumb
