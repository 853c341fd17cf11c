// One element's value. Values are kept as bit patterns, because text and wider
// types both lose some of them.
#pragma once

#include "program/Type.h"

#include <array>
#include <cfloat>

namespace plumb {

/// The type in which references are computed.
using Real = long double;
static_assert(LDBL_MANT_DIG >= 64, "f64 references need a wider long double");

struct FloatFormat {
  int fractionBits;
  /// 2^-fractionBits.
  double epsilon;
  double minSubnormal;
  double minNormal;
  double max;
  /// Some of the 8-bit formats lack these.
  bool hasInfinity;
  bool hasNegativeZero;
};
FloatFormat describeFormat(Element element);
inline const FloatFormat &formatOf(Element element) {
  static std::array<FloatFormat, UINT8_MAX + 1> formats{};
  FloatFormat &format = formats[static_cast<size_t>(element.format)];
  if (format.max == 0) [[unlikely]]
    format = describeFormat(element);
  return format;
}

/// Rounds once, to nearest and ties to even.
double roundTo(Real value, Element element);
double roundTo(double value, Element element);
/// The distance between neighbouring values of the type at `value`.
Real ulpAt(Real value, Element element);

/// The limits of an integer type read as signed: i1 holds -1 (true) and 0.
int64_t minSigned(Element element);
int64_t maxSigned(Element element);

/// A `Number` of a complex type holds the real part; its imaginary part is zero.
struct Number {
  Element element = Element::I64;
  /// Zero above the element's width.
  uint64_t bits = 0;

  /// Wraps around.
  static Number ofInt(int64_t value, Element element = Element::I64);
  static Number ofBool(bool value) { return {Element::I1, value ? 1U : 0U}; }
  /// Rounds to nearest.
  static Number ofFloat(Real value, Element element);
  /// A small whole number, in a type of either sort.
  static Number ofWhole(int64_t value, Element element);

  /// Sign-extended.
  int64_t asInt() const;
  double asFloat() const;
  bool isSignalingNan() const;
  /// An MLIR literal that parses back to the same bits.
  std::string literal() const;
  /// For people: "nan", "-inf", "0.1".
  std::string readable() const;
  bool operator==(const Number &) const = default;
};

} // namespace plumb
