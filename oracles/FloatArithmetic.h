// IEEE 754 arithmetic, comparison and rounding, lifted to sets.
#pragma once

#include "oracles/FloatSet.h"
#include "oracles/IntRange.h"

namespace plumb {

/// Whose rules a float op follows.
struct Precision {
  Element element;
  /// TOSA lets subnormals be flushed, and a tie be rounded either way.
  bool tosa = false;

  FloatSet flush(const FloatSet &set) const { return tosa ? set.flushed(element) : set; }
};

/// The results allowed when the exact one lies from `lo` to `hi` and is rounded
/// correctly, or kept in a wider type.
FloatSet rounded(Real lo, Real hi, Precision precision);
/// The results allowed when an error bound gives the limits `lo` and `hi`.
FloatSet bounded(Real lo, Real hi, Precision precision);

FloatSet add(const FloatSet &a, const FloatSet &b, Precision precision);
FloatSet subtract(const FloatSet &a, const FloatSet &b, Precision precision);
FloatSet multiply(const FloatSet &a, const FloatSet &b, Precision precision);
FloatSet divide(const FloatSet &a, const FloatSet &b, Precision precision);
/// The product before rounding, as a dot product may use it.
FloatSet exactProduct(const FloatSet &a, const FloatSet &b);
FloatSet absolute(const FloatSet &x);

enum class NanMode : uint8_t { Propagate, Ignore };
/// Orders -0.0 below +0.0 if `zerosOrdered`; otherwise two zeros give either.
FloatSet maximum(const FloatSet &a, const FloatSet &b, NanMode mode, bool zerosOrdered);
FloatSet minimum(const FloatSet &a, const FloatSet &b, NanMode mode, bool zerosOrdered);

/// A mask of the ways in which two floats compare.
enum Ordering : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };
unsigned possibleOrderings(const FloatSet &a, const FloatSet &b);
/// Whether `a` and `b` compare in one of the ways in `orderings`.
IntRange compare(const FloatSet &a, const FloatSet &b, unsigned orderings);

/// Applies a function that never decreases, is exact and keeps NaN, infinities
/// and zeros: floor, or rounding to a narrower type.
FloatSet mapExactly(const FloatSet &x, llvm::function_ref<double(double)> function);
FloatSet fromIntegers(WideRange range, Precision precision);
/// The members rounded to whole numbers by `round`, with infinities far past
/// any integer type. NaN is undefined.
WideRange toIntegers(const FloatSet &x, double (*round)(double));

} // namespace plumb
