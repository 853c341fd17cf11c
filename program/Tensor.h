// A concrete value: an input, a constant or a result.
#pragma once

#include "program/Number.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace plumb {

/// The most elements that one value may have: five times the 3.1 million of a
/// 1x12x512x512 attention softmax. The oracle needs 32 bytes for each.
constexpr int64_t kMaxElements = int64_t{1} << 24;
/// TOSA's own limit, at level 8K.
constexpr size_t kMaxRank = 6;

/// Row-major. A scalar has rank 0; a vector is stored like a tensor.
struct Tensor {
  Element element = Element::F32;
  Shape shape;
  /// For complex elements, `bits` has the real parts. `imaginary` is empty for any other type.
  std::vector<uint64_t> bits;
  std::vector<uint64_t> imaginary;

  static Tensor splat(Number value, ArrayRef<int64_t> shape);
  /// A one-dimensional tensor of integers.
  static Tensor ofInts(ArrayRef<int64_t> values, Element element);

  /// The inverse of `asParts`.
  static Tensor ofParts(const Tensor &parts);

  size_t size() const { return bits.size(); }
  /// For a complex element, its real part.
  Number at(size_t offset) const { return {partOf(element), bits[offset]}; }
  /// Complex elements as floats, with a last dimension for the two parts. Results are compared so.
  Tensor asParts() const;
  // These two move one element from and to a memref's bytes.
  void load(size_t offset, const char *bytes);
  void store(size_t offset, char *bytes) const;
  bool isSplat() const;
  Shape asInts() const;
  /// The part that starts at `start` and has `sizes`.
  Tensor window(ArrayRef<int64_t> start, ArrayRef<int64_t> sizes) const;
  /// The value as an attribute of `type`: "dense<[1, 2]> : tensor<2xi8>".
  std::string literal(const Type &type) const;
  /// For people: "[[1.0, nan]]".
  std::string readable() const;
  bool operator==(const Tensor &) const = default;
};

/// Brackets the text of each element as `shape` nests them.
std::string nestedText(ArrayRef<int64_t> shape, llvm::function_ref<std::string(size_t)> textAt);

} // namespace plumb
