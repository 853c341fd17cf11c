// Elementary functions on sets, each with its error bound. docs/numerics.md
// lists the bounds and their sources.
#pragma once

#include "oracles/AcceptableSet.h"
#include "oracles/FloatArithmetic.h"

namespace plumb {

/// A function that is monotonic on each side of zero.
struct FloatFunction {
  Real (*reference)(Real x);
  /// The absolute error allowed at `x`, where the exact result is `exact`.
  Real (*error)(Real x, Real exact, Element element);
  /// Outside this domain the result is NaN.
  double from = -HUGE_VAL;
  double to = HUGE_VAL;

  FloatSet operator()(const FloatSet &x, Precision precision) const;
};

/// Room for a C library that does not round correctly.
constexpr int kFewUlps = 4;

template <int Count>
Real ulps(Real /*x*/, Real exact, Element element) {
  return Count * ulpAt(exact, element);
}

// With the bounds of TOSA 1.0, which `math` takes over.
extern const FloatFunction kExp, kLog, kTanh, kSigmoid, kErf, kRsqrt, kReciprocal;
FloatSet sine(const FloatSet &x, Precision precision);
FloatSet cosine(const FloatSet &x, Precision precision);
/// Undefined for a negative base, NaN, an infinity, or 0 to a power of at most 0.
FloatSet power(const FloatSet &base, const FloatSet &exponent, Precision precision);

/// Widens a set for a format that lacks some special values. Without -0.0, the other zero stands
/// for it. Without an infinity, an overflow may give NaN or saturate at any step, so anything may
/// result.
AcceptableSet allowForFormat(const AcceptableSet &set, Element element);

} // namespace plumb
