#include "program/Number.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace plumb {
namespace {

/// The exponent's bits alone are the power of two at or below a double's magnitude.
double powerBelow(double value) {
  constexpr uint64_t kExponentBits = 0x7FF0000000000000;
  return std::bit_cast<double>(std::bit_cast<uint64_t>(value) & kExponentBits);
}

/// In the two 16-bit formats, which are laid out as IEEE's are.
constexpr uint64_t kSignBit = 0x8000;

} // namespace

FloatFormat describeFormat(Element element) {
  using llvm::APFloat;
  const llvm::fltSemantics &semantics = semanticsOf(element);
  int fractionBits = static_cast<int>(APFloat::semanticsPrecision(semantics)) - 1;
  return {fractionBits,
          std::ldexp(1.0, -fractionBits),
          APFloat::getSmallest(semantics).convertToDouble(),
          APFloat::getSmallestNormalized(semantics).convertToDouble(),
          APFloat::getLargest(semantics).convertToDouble(),
          APFloat::semanticsHasInf(semantics),
          APFloat::getZero(semantics, /*Negative=*/true).isNegative()};
}

Real ulpAt(Real value, Element element) {
  const FloatFormat &format = formatOf(element);
  Real magnitude = std::abs(value);
  if (magnitude < format.minNormal)
    return format.minSubnormal;
  Real power = powerBelow(static_cast<double>(std::min<Real>(magnitude, DBL_MAX)));
  return (power > magnitude ? power / 2 : power) * format.epsilon;
}

double roundTo(double value, Element element) {
  if (element == Element::F32)
    return static_cast<float>(value);
  if (element == Element::F64 || !std::isfinite(value))
    return value;
  const FloatFormat &format = formatOf(element);
  // The last place of `shift` is the type's last place at `value`, so adding and subtracting it
  // rounds to the type's precision.
  double shift =
      std::clamp(powerBelow(value), format.minNormal, 2 * format.max) * format.epsilon * 0x1p52;
  double rounded = std::abs(value) + shift - shift;
  return std::copysign(rounded > format.max ? HUGE_VAL : rounded, value);
}

double roundTo(Real value, Element element) {
  if (element == Element::F32)
    return static_cast<float>(value);
  auto near = static_cast<double>(value);
  if (element == Element::F64 || !std::isfinite(near))
    return near;
  // Rounding twice goes wrong only if `near` is a tie of the narrow type, and then its low bits are
  // zero. Moving it one place towards `value` breaks the tie the right way.
  if (auto bits = std::bit_cast<uint64_t>(near); bits % 4 == 0 && near != 0 && near != value)
    near = std::bit_cast<double>(std::abs(value) > std::abs(near) ? bits + 1 : bits - 1);
  return roundTo(near, element);
}

int64_t minSigned(Element element) { return llvm::minIntN(bitWidth(element)); }
int64_t maxSigned(Element element) { return llvm::maxIntN(bitWidth(element)); }

Number Number::ofInt(int64_t value, Element element) {
  return {element, static_cast<uint64_t>(value) & llvm::maxUIntN(bitWidth(element))};
}

Number Number::ofFloat(Real value, Element element) {
  double rounded = roundTo(value, element);
  if (element == Element::F64)
    return {element, std::bit_cast<uint64_t>(rounded)};
  if (element == Element::F32)
    return {element, std::bit_cast<uint32_t>(static_cast<float>(rounded))};
  if (const FloatFormat &format = formatOf(element);
      bitWidth(element) == 16 && std::isfinite(rounded)) {
    double power = std::max(powerBelow(rounded), format.minNormal);
    uint64_t binades =
        (std::bit_cast<uint64_t>(power) - std::bit_cast<uint64_t>(format.minNormal)) >>
        (DBL_MANT_DIG - 1);
    auto places = static_cast<uint64_t>(std::abs(rounded) / (power * format.epsilon));
    return {element,
            (std::signbit(rounded) ? kSignBit : 0) + (binades << format.fractionBits) + places};
  }
  llvm::APFloat narrow(rounded);
  bool inexact = false;
  narrow.convert(semanticsOf(element), llvm::APFloat::rmNearestTiesToEven, &inexact);
  return {element, narrow.bitcastToAPInt().getZExtValue()};
}

Number Number::ofWhole(int64_t value, Element element) {
  return isInteger(element) ? ofInt(value, element) : ofFloat(static_cast<Real>(value), element);
}

int64_t Number::asInt() const { return llvm::SignExtend64(bits, bitWidth(element)); }

double Number::asFloat() const {
  if (element == Element::F64)
    return std::bit_cast<double>(bits);
  if (element == Element::F32)
    return std::bit_cast<float>(static_cast<uint32_t>(bits));
  if (const FloatFormat &format = formatOf(element); bitWidth(element) == 16) {
    uint64_t binades = std::max<uint64_t>(bits % kSignBit >> format.fractionBits, 1) - 1;
    auto places = static_cast<double>(bits % kSignBit - (binades << format.fractionBits));
    double magnitude = places * std::bit_cast<double>(std::bit_cast<uint64_t>(format.minSubnormal) +
                                                      (binades << (DBL_MANT_DIG - 1)));
    if (magnitude <= format.max)
      return bits >= kSignBit ? -magnitude : magnitude;
  }
  return llvm::APFloat(semanticsOf(element), llvm::APInt(bitWidth(element), bits))
      .convertToDouble();
}

std::string Number::readable() const {
  if (element == Element::I1)
    return bits != 0 ? "true" : "false";
  if (isInteger(element))
    return element.kind == Element::Kind::Unsigned ? std::to_string(bits) : std::to_string(asInt());
  double value = asFloat();
  if (!std::isfinite(value))
    return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
  std::array<char, 32> digits{};
  char *end = element == Element::F64
                  ? std::to_chars(digits.begin(), digits.end(), value).ptr
                  : std::to_chars(digits.begin(), digits.end(), static_cast<float>(value)).ptr;
  std::string text(digits.data(), end);
  // MLIR reads a float only if it has a point.
  if (text.find('.') == std::string::npos)
    text.insert(std::min(text.find('e'), text.size()), ".0");
  return text;
}

bool Number::isSignalingNan() const {
  return isFloat(element) && std::isnan(asFloat()) &&
         llvm::APFloat(semanticsOf(element), llvm::APInt(bitWidth(element), bits)).isSignaling();
}

std::string Number::literal() const {
  std::string text = readable();
  // MLIR reads a literal as a double and then rounds again.
  if (!isFloat(element) ||
      (std::isfinite(asFloat()) && ofFloat(std::strtod(text.c_str(), nullptr), element) == *this))
    return text;
  return "0x" + llvm::utohexstr(bits, /*LowerCase=*/false, bitWidth(element) / 4);
}

} // namespace plumb
