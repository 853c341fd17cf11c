// The types of a case's values.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace plumb {

using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;

enum class Element : uint8_t { I1, I8, I16, I32, I64, Index, F16, BF16, F32, F64 };

inline bool isFloat(Element element) { return element >= Element::F16; }
/// `index` has 64 bits.
unsigned bitWidth(Element element);
/// The size of one element in a memref.
inline unsigned byteWidth(Element element) { return (bitWidth(element) + 7) / 8; }
/// MLIR's spelling: "f32".
StringRef nameOf(Element element);

class ElementSet {
public:
  constexpr ElementSet() = default;
  constexpr ElementSet(std::initializer_list<Element> elements) {
    for (Element element : elements)
      mask |= 1U << static_cast<unsigned>(element);
  }
  constexpr bool contains(Element element) const {
    return (mask >> static_cast<unsigned>(element) & 1U) != 0;
  }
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
  unsigned mask = 0;
};

constexpr ElementSet kFloats{Element::F16, Element::BF16, Element::F32, Element::F64};
constexpr ElementSet kIntegers{Element::I8, Element::I16, Element::I32, Element::I64};
constexpr ElementSet kBool{Element::I1};
constexpr ElementSet kAllElements = kFloats | kIntegers | kBool | ElementSet{Element::Index};

using Shape = SmallVector<int64_t, 6>;
/// The size of a dimension that is known only at run time.
constexpr int64_t kDynamic = -1;

/// Saturates, so that a limit can be held against any shape.
int64_t elementCount(ArrayRef<int64_t> shape);
/// Row-major strides, in elements.
Shape stridesOf(ArrayRef<int64_t> shape);
/// The index of the element at `offset` in row-major order.
Shape indexAt(int64_t offset, ArrayRef<int64_t> shape);
/// Steps `index` in row-major order; false when it wraps around to zero.
bool advance(Shape &index, ArrayRef<int64_t> shape);
/// "[1, 2]".
std::string listText(ArrayRef<int64_t> values);

struct Type {
  enum class Kind : uint8_t { Scalar, Tensor, Unranked, Vector, Opaque };

  Kind kind = Kind::Scalar;
  Element element = Element::F32;
  Shape shape;
  /// MLIR's text for a type that the model does not know.
  std::string spelling;

  static Type scalar(Element element) { return {Kind::Scalar, element, {}, {}}; }
  static Type tensor(Element element, ArrayRef<int64_t> shape) {
    return {Kind::Tensor, element, Shape(shape), {}};
  }
  static Type unranked(Element element) { return {Kind::Unranked, element, {}, {}}; }
  static Type vector(Element element, ArrayRef<int64_t> shape) {
    return {Kind::Vector, element, Shape(shape), {}};
  }
  static Type opaque(std::string spelling) {
    return {Kind::Opaque, Element::Index, {}, std::move(spelling)};
  }
  static Type tosaShape(size_t rank) { return opaque("!tosa.shape<" + std::to_string(rank) + ">"); }

  bool isOpaque() const { return kind == Kind::Opaque; }
  bool isTensor() const { return kind == Kind::Tensor || kind == Kind::Unranked; }
  bool isStatic() const;
  /// Whether a value of this type may have `sizes` at run time.
  bool admits(ArrayRef<int64_t> sizes) const;
  /// The static type of a value of this type that has `sizes` at run time.
  Type withShape(ArrayRef<int64_t> sizes) const;
  std::string text() const;
  bool operator==(const Type &) const = default;
};

} // namespace plumb
