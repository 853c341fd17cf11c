// What the oracle computes in place of a value and a tolerance.
#pragma once

#include "oracles/FloatSet.h"
#include "oracles/IntRange.h"
#include "program/Tensor.h"

#include <memory>

namespace plumb {

/// Poison stands for any value, which no op narrows; and a branch on it is undefined.
enum class Poison : uint8_t { No, Maybe, Yes };

struct ComplexSet {
  FloatSet real, imaginary;
};

class AcceptableSet {
public:
  AcceptableSet() : range() {}
  AcceptableSet(FloatSet floats) : set(floats), sort(Sort::Floats) {}
  AcceptableSet(IntRange ints) : range(ints) {}
  /// An interval that is more than one value grows by a millionth of its width.
  AcceptableSet(const ComplexSet &complex);
  static AcceptableSet of(Number number);
  /// For a value that is made from bits. A signaling NaN gives any float, since the rules assume
  /// that a NaN is quiet, and `maxnumf` need not ignore a signaling one.
  static AcceptableSet ofBits(uint64_t bits, Element element);
  static AcceptableSet anything(Element element);
  static AcceptableSet poisoned(Element element, Poison poison = Poison::Yes);

  // These three refuse a set of another sort. For poison they give anything.
  const FloatSet &floats() const { return sort == Sort::Floats ? set : (refuseSort(), set); }
  const IntRange &ints() const { return sort == Sort::Ints ? range : (refuseSort(), range); }
  ComplexSet complex() const;
  /// Of a complex set: the real part for 0 and the imaginary one for 1, as poisoned as the whole.
  AcceptableSet part(size_t which) const;
  bool holdsComplex() const { return sort == Sort::Complex; }
  bool holdsFloats() const { return sort == Sort::Floats; }
  Poison poison() const { return taint; }
  bool mayBePoison() const { return taint != Poison::No; }
  /// Whether the set comes from memory that nothing has written, or from the clock. The set is then
  /// wide because of what the program means, and not because the oracle is imprecise.
  bool isUninitialised() const { return isUnwritten; }
  /// This set, marked as uninitialised if `operand` is, unless this set is exact.
  AcceptableSet from(const AcceptableSet &operand) const {
    return operand.isUnwritten && !isExact() ? uninitialised() : *this;
  }
  AcceptableSet uninitialised() const {
    AcceptableSet marked = *this;
    marked.isUnwritten = true;
    return marked;
  }
  /// Whether it has one member, or is surely poison.
  bool isExact() const;

  bool contains(Number number) const;
  AcceptableSet joined(const AcceptableSet &other) const;
  /// A member, as near the middle as the type allows. For a complex one, its real part.
  Number representative(Element element) const;
  /// The set of that member alone.
  AcceptableSet narrowed(Element element) const;
  std::string text(Element element) const;
  bool operator==(const AcceptableSet &other) const;

private:
  enum class Sort : uint8_t { Ints, Floats, Complex };
  /// Two `FloatSet`s in the room of one.
  struct Parts {
    std::array<double, 2> lo;
    /// The upper half of a double's bits.
    std::array<uint32_t, 2> width;
    bool operator==(const Parts &) const = default;
  };

  [[noreturn]] static void refuseSort();

  // A `std::variant` beside the poison would take a quarter more memory.
  union {
    IntRange range;
    FloatSet set;
    Parts parts;
  };
  std::array<uint8_t, 2> specialsOfParts{};
  Sort sort = Sort::Ints;
  Poison taint = Poison::No;
  bool isUnwritten = false;
};

/// The poison of a result that is computed from both sets: `Yes` if either is surely poison.
Poison poisonOf(const AcceptableSet &a, const AcceptableSet &b);
Poison poisonOf(ArrayRef<AcceptableSet> sets);

struct View;

/// An acceptable set for each element of a value. The shape is exact. A memref has no sets
/// of its own, but a view of a buffer.
struct SetTensor {
  Element element = Element::F32;
  Shape shape;
  SmallVector<AcceptableSet, 1> sets;
  std::shared_ptr<const View> view;

  static SetTensor of(const Tensor &tensor);
  /// Refuses a shape past the limit on size.
  static SetTensor filled(Element element, ArrayRef<int64_t> shape, const AcceptableSet &set);
  static SetTensor scalar(Element element, const AcceptableSet &set) {
    return {element, {}, {set}};
  }
  static SetTensor index(int64_t value) { return scalar(Element::Index, IntRange::of(value)); }

  int64_t rank() const { return std::ssize(shape); }
  const AcceptableSet &at(ArrayRef<int64_t> index) const { return sets[offsetOf(index)]; }
  AcceptableSet &at(ArrayRef<int64_t> index) { return sets[offsetOf(index)]; }
  /// An index out of bounds is undefined.
  size_t offsetOf(ArrayRef<int64_t> index) const;
  /// The integers that decide a shape or a position. Undefined unless each is
  /// one value.
  Shape exactInts() const;
  /// For a memref, of what it holds now.
  Tensor representative() const;
  /// See `Tensor::asParts`.
  SetTensor asParts() const;
};

/// Builds a tensor from a function of each element's index.
SetTensor tabulate(Element element, ArrayRef<int64_t> shape,
                   llvm::function_ref<AcceptableSet(const Shape &)> at);

} // namespace plumb
