// The values that a float may acceptably have.
#pragma once

#include "program/Number.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace plumb {

/// A part of a set whose members all have one sign and one class: NaN, an
/// infinity, a zero, or an interval of other numbers. Arithmetic is monotonic
/// on pieces, so their ends give the ends of a result.
struct Piece {
  double lo;
  double hi;
  bool isSpecial() const { return lo == 0 || !std::isfinite(lo); }
};

struct FloatSet {
  enum Special : uint8_t {
    NaN = 1,
    NegInf = 2,
    PosInf = 4,
    NegZero = 8,
    PosZero = 16,
    Infinities = NegInf | PosInf,
    Zeros = NegZero | PosZero
  };

  /// Bounds the finite, nonzero members. The ends need not be values of the
  /// element type, as an intermediate may be kept in a wider one.
  double lo = HUGE_VAL;
  double hi = -HUGE_VAL;
  uint8_t specials = 0;

  static FloatSet of(double value);
  static FloatSet only(unsigned specials) {
    return {HUGE_VAL, -HUGE_VAL, static_cast<uint8_t>(specials)};
  }
  static FloatSet anything() { return {-DBL_MAX, DBL_MAX, NaN | Infinities | Zeros}; }

  bool hasInterval() const { return lo <= hi; }
  /// Whether any of the `Special`s in `mask` is a member.
  bool has(unsigned mask) const { return (specials & mask) != 0; }
  bool empty() const { return specials == 0 && !hasInterval(); }
  /// Whether every member is one of the `Special`s in `mask`.
  bool isWithin(unsigned mask) const { return !hasInterval() && !has(~mask); }
  bool hasFinite() const { return hasInterval() || has(Zeros); }
  /// The least and the greatest finite member, zeros included.
  double finiteLo() const { return has(Zeros) ? std::min(lo, 0.0) : lo; }
  double finiteHi() const { return has(Zeros) ? std::max(hi, 0.0) : hi; }
  /// The greatest finite magnitude; 0 if no member is finite.
  double magnitude() const { return hasInterval() ? std::max(-lo, hi) : 0; }
  /// Whether it may be a fused product that is finite, but too large for the
  /// interval's ends. A sum with it may then be any finite number.
  bool mayExceedDouble() const {
    return (hi == DBL_MAX && has(PosInf)) || (lo == -DBL_MAX && has(NegInf));
  }
  bool contains(double value) const;
  SmallVector<Piece, 7> pieces() const;

  void join(const FloatSet &other);
  /// Adds the finite, nonzero numbers from `from` to `to`.
  void addInterval(Real from, Real to);
  FloatSet negated() const;
  /// With both zeros, if it has either.
  FloatSet withEitherZero() const;
  /// With the zero that each subnormal member may be flushed to.
  FloatSet flushed(Element element) const;
  /// The members that are values of `element`.
  FloatSet storedAs(Element element) const;
  /// "0.5 to 0.75 or nan".
  std::string text(Element element) const;
  bool operator==(const FloatSet &) const = default;
};

} // namespace plumb
