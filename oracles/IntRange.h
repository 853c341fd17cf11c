// The values that an integer or a boolean may acceptably have.
#pragma once

#include "program/Number.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace plumb {

/// Holds any sum or product of two 64-bit integers.
using Wide = __int128;

/// Read as signed, so true is -1. Usually one value.
struct IntRange {
  int64_t lo = 0;
  int64_t hi = 0;

  static IntRange of(int64_t value) { return {value, value}; }
  static IntRange anything(Element element) { return {minSigned(element), maxSigned(element)}; }
  static IntRange truth(bool mayBeTrue, bool mayBeFalse) {
    return {mayBeTrue ? -1 : 0, mayBeFalse ? 0 : -1};
  }

  bool isExact() const { return lo == hi; }
  bool contains(int64_t value) const { return lo <= value && value <= hi; }
  bool mayBeTrue() const { return lo != 0 || hi != 0; }
  bool mayBeFalse() const { return contains(0); }
  IntRange joined(IntRange other) const { return {std::min(lo, other.lo), std::max(hi, other.hi)}; }
  std::string text(Element element) const;
  bool operator==(const IntRange &) const = default;
};

/// An exact result, before it is fitted to a type.
struct WideRange {
  Wide lo;
  Wide hi;
};

inline WideRange asSigned(IntRange range) { return {range.lo, range.hi}; }
WideRange asUnsigned(IntRange range, Element element);
Wide asUnsigned(int64_t value, Element element);

WideRange operator+(WideRange a, WideRange b);
WideRange operator-(WideRange a, WideRange b);
WideRange operator*(WideRange a, WideRange b);
WideRange maximum(WideRange a, WideRange b);
WideRange minimum(WideRange a, WideRange b);
WideRange absolute(WideRange range);
IntRange isLess(WideRange a, WideRange b);
IntRange isEqual(WideRange a, WideRange b);
inline IntRange logicalNot(IntRange truth) { return {~truth.hi, ~truth.lo}; }

IntRange wrapped(WideRange exact, Element element);
IntRange saturated(WideRange exact, Element element);
/// Overflow is undefined.
IntRange checked(WideRange exact, Element element);

/// Applies `function`, whose result wraps, to every pair of members. If they
/// are too many the result is anything; `function` then sees the ends and the
/// members around zero, which is where preconditions break.
IntRange eachPair(IntRange a, IntRange b, Element element,
                  llvm::function_ref<Wide(int64_t, int64_t)> function);

} // namespace plumb
