// The types of a case's values.
#pragma once

#include "program/Element.h"

#include <vector>

namespace plumb {

using Shape = SmallVector<int64_t, 6>;
/// The size of a dimension that is known only at run time.
constexpr int64_t kDynamic = -1;
/// The same for a stride or an offset, which may be negative. MLIR's attributes use it for sizes
/// too.
constexpr int64_t kDynamicValue = INT64_MIN;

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

/// A `!quant.uniform`: a stored integer stands for (stored - zero point) * scale.
struct Quantization {
  /// MLIR's text for it.
  std::string spelling;
  /// One of each, or one for each index along `axis`.
  std::vector<double> scales;
  std::vector<int64_t> zeroPoints;
  int64_t axis = 0;
  /// The limits of the stored integer.
  int64_t least = 0, most = 0;

  bool operator==(const Quantization &) const = default;
};

struct Type {
  enum class Kind : uint8_t { Scalar, Tensor, Unranked, Vector, MemRef, UnrankedMemRef, Opaque };

  Kind kind = Kind::Scalar;
  Element element = Element::F32;
  Shape shape;
  /// MLIR's text for a type that the model does not know. For a memref, that of its layout and
  /// memory space, each after a comma.
  std::string spelling;
  /// A memref's strides and then its offset; empty if its layout is the identity.
  std::vector<int64_t> layout;
  /// For a memref of vectors, their shape.
  std::optional<std::vector<int64_t>> lanes;
  /// If set, `element` is the type that is stored.
  std::optional<Quantization> quantization;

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
  bool isMemRef() const { return kind == Kind::MemRef || kind == Kind::UnrankedMemRef; }
  /// Whether a value of this type is a memref once it is bufferized.
  bool isInMemory() const { return isTensor() || isMemRef(); }
  bool isRanked() const { return kind != Kind::Unranked && kind != Kind::UnrankedMemRef; }
  bool isStatic() const;
  /// Whether a value of this type may have `sizes` at run time.
  bool admits(ArrayRef<int64_t> sizes) const;
  /// The static type of a value of this type that has `sizes` at run time.
  Type withShape(ArrayRef<int64_t> sizes) const;
  /// The type of a constant that holds the elements of a value of this type: a memref's is a
  /// tensor, and is not quantized.
  Type contents() const;
  std::string text() const;
  bool operator==(const Type &) const = default;
};

} // namespace plumb
