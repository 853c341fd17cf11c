// The type of one element of a value.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace plumb {

using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;

enum class FloatKind : uint8_t {
  F16,
  BF16,
  F32,
  F64,
  F8E5M2,
  F8E4M3,
  F8E4M3FN,
  F8E5M2FNUZ,
  F8E4M3FNUZ,
  F8E4M3B11FNUZ,
  F8E3M4,
};

struct Element {
  enum class Kind : uint8_t { Signless, Signed, Unsigned, Index, Float, Complex };

  Kind kind = Kind::Signless;
  /// From 1 to 64. For a complex number, this and `format` are those of each part.
  uint8_t bits = 1;
  /// Of a float.
  FloatKind format = FloatKind::F16;

  static constexpr Element integer(unsigned bits, Kind kind = Kind::Signless) {
    return {kind, static_cast<uint8_t>(bits)};
  }
  /// Nothing for a format that the model lacks.
  static std::optional<Element> ofSemantics(const llvm::fltSemantics &semantics);
  auto operator<=>(const Element &) const = default;

  // NOLINTBEGIN(readability-identifier-naming): they stand where enumerators would.
  static const Element I1, I8, I16, I32, I64, Index, F16, BF16, F32, F64;
};

inline constexpr Element Element::I1 = integer(1);
inline constexpr Element Element::I8 = integer(8);
inline constexpr Element Element::I16 = integer(16);
inline constexpr Element Element::I32 = integer(32);
inline constexpr Element Element::I64 = integer(64);
inline constexpr Element Element::Index = integer(64, Kind::Index);
inline constexpr Element Element::F16{Kind::Float, 16, FloatKind::F16};
inline constexpr Element Element::BF16{Kind::Float, 16, FloatKind::BF16};
inline constexpr Element Element::F32{Kind::Float, 32, FloatKind::F32};
inline constexpr Element Element::F64{Kind::Float, 64, FloatKind::F64};
// NOLINTEND(readability-identifier-naming)

constexpr bool isFloat(Element element) { return element.kind == Element::Kind::Float; }
constexpr bool isComplex(Element element) { return element.kind == Element::Kind::Complex; }
constexpr bool isInteger(Element element) { return !isFloat(element) && !isComplex(element); }
constexpr Element complexOf(Element part) {
  return {Element::Kind::Complex, part.bits, part.format};
}
/// The type of a complex number's parts. Any other type is its own.
constexpr Element partOf(Element element) {
  return isComplex(element) ? Element{Element::Kind::Float, element.bits, element.format} : element;
}
/// `index` has 64 bits. A complex number has this many in each part.
constexpr unsigned bitWidth(Element element) { return element.bits; }
/// The size of one element in a memref.
unsigned byteWidth(Element element);
/// Whether every pattern in those bytes is a value.
inline bool fillsItsBytes(Element element) {
  return bitWidth(element) == 8 * byteWidth(partOf(element));
}
const llvm::fltSemantics &semanticsOf(Element element);
/// MLIR's spelling: "f32".
StringRef nameOf(Element element);

/// The types that programs are generated with, and that TOSA's tables list.
constexpr std::array kUsualElements = {Element::I1,  Element::I8,    Element::I16, Element::I32,
                                       Element::I64, Element::Index, Element::F16, Element::BF16,
                                       Element::F32, Element::F64};

/// Some of `kUsualElements`.
class ElementSet {
public:
  constexpr ElementSet() = default;
  constexpr ElementSet(std::initializer_list<Element> elements) {
    for (Element element : elements)
      mask |= bitOf(element);
  }
  constexpr bool contains(Element element) const { return (mask & bitOf(element)) != 0; }
  constexpr bool empty() const { return mask == 0; }
  constexpr ElementSet operator|(ElementSet other) const {
    other.mask |= mask;
    return other;
  }
  constexpr ElementSet operator&(ElementSet other) const {
    other.mask &= mask;
    return other;
  }
  SmallVector<Element, 10> members() const;

private:
  static constexpr unsigned bitOf(Element element) {
    for (size_t i = 0; i < kUsualElements.size(); ++i)
      if (kUsualElements[i] == element)
        return 1U << i;
    return 0;
  }

  unsigned mask = 0;
};

constexpr ElementSet kFloats{Element::F16, Element::BF16, Element::F32, Element::F64};
constexpr ElementSet kIntegers{Element::I8, Element::I16, Element::I32, Element::I64};
constexpr ElementSet kBool{Element::I1};
constexpr ElementSet kAllElements = kFloats | kIntegers | kBool | ElementSet{Element::Index};

} // namespace plumb
