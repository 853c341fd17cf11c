// What the oracle computes in place of a value and a tolerance.
#pragma once

#include "oracles/FloatSet.h"
#include "oracles/IntRange.h"
#include "program/Tensor.h"

#include <variant>

namespace plumb {

class AcceptableSet {
public:
  AcceptableSet() = default;
  AcceptableSet(FloatSet floats) : set(floats) {}
  AcceptableSet(IntRange ints) : set(ints) {}
  static AcceptableSet of(Number number);
  static AcceptableSet anything(Element element);

  const FloatSet &floats() const { return std::get<FloatSet>(set); }
  const IntRange &ints() const { return std::get<IntRange>(set); }
  bool holdsFloats() const { return std::holds_alternative<FloatSet>(set); }

  bool contains(Number number) const;
  AcceptableSet joined(const AcceptableSet &other) const;
  /// A member, as near the middle as the type allows.
  Number representative(Element element) const;
  std::string text(Element element) const;
  bool operator==(const AcceptableSet &) const = default;

private:
  std::variant<IntRange, FloatSet> set;
};

/// An acceptable set for each element of a value. The shape is exact.
struct SetTensor {
  Element element = Element::F32;
  Shape shape;
  std::vector<AcceptableSet> sets;

  static SetTensor of(const Tensor &tensor);
  /// Refuses a shape past the limit on size.
  static SetTensor filled(Element element, ArrayRef<int64_t> shape, const AcceptableSet &set);
  static SetTensor index(int64_t value) { return filled(Element::Index, {}, IntRange::of(value)); }

  int64_t rank() const { return std::ssize(shape); }
  const AcceptableSet &at(ArrayRef<int64_t> index) const { return sets[offsetOf(index)]; }
  AcceptableSet &at(ArrayRef<int64_t> index) { return sets[offsetOf(index)]; }
  /// An index out of bounds is undefined.
  size_t offsetOf(ArrayRef<int64_t> index) const;
  /// The integers that decide a shape or a position. Undefined unless each is
  /// one value.
  Shape exactInts() const;
  Tensor representative() const;
};

/// Builds a tensor from a function of each element's index.
SetTensor tabulate(Element element, ArrayRef<int64_t> shape,
                   llvm::function_ref<AcceptableSet(const Shape &)> at);

} // namespace plumb
