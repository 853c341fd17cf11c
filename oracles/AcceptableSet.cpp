#include "oracles/AcceptableSet.h"

#include "oracles/Memory.h"
#include "oracles/Refusal.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>
#include <numeric>

namespace plumb {

AcceptableSet AcceptableSet::of(Number number) {
  if (isFloat(number.element))
    return FloatSet::of(number.asFloat());
  return IntRange::of(number.asInt());
}

AcceptableSet AcceptableSet::anything(Element element) {
  if (isFloat(element))
    return FloatSet::anything();
  return IntRange::anything(element);
}

AcceptableSet AcceptableSet::poisoned(Element element, Poison poison) {
  AcceptableSet any = anything(element);
  any.taint = poison;
  return any;
}

void AcceptableSet::refuseSort() { unsupported("floats in place of integers, or the reverse"); }

bool AcceptableSet::isExact() const {
  if (mayBePoison())
    return taint == Poison::Yes;
  if (!holdsFloats())
    return range.isExact();
  return set.hasInterval() ? set.lo == set.hi && set.specials == 0
                           : std::has_single_bit(set.specials);
}

bool AcceptableSet::operator==(const AcceptableSet &other) const {
  return sort == other.sort && taint == other.taint &&
         (holdsFloats() ? set == other.set : range == other.range);
}

Poison poisonOf(const AcceptableSet &a, const AcceptableSet &b) {
  return a.poison() == Poison::Yes || !b.mayBePoison() ? a.poison() : b.poison();
}

Poison poisonOf(ArrayRef<AcceptableSet> sets) {
  AcceptableSet worst;
  for (const AcceptableSet &set : sets)
    if (poisonOf(worst, set) != worst.poison())
      worst = set;
  return worst.poison();
}

bool AcceptableSet::contains(Number number) const {
  return holdsFloats() ? floats().contains(number.asFloat()) : ints().contains(number.asInt());
}

AcceptableSet AcceptableSet::joined(const AcceptableSet &other) const {
  AcceptableSet both = *this;
  if (holdsFloats())
    both.set.join(other.floats());
  else
    both.range = range.joined(other.ints());
  both.taint = taint == other.taint ? taint : Poison::Maybe;
  return both.from(other);
}

Number AcceptableSet::representative(Element element) const {
  if (!holdsFloats())
    return Number::ofInt(std::midpoint(ints().lo, ints().hi), element);
  FloatSet stored = floats().storedAs(element);
  if (stored.hasInterval()) {
    Number middle = Number::ofFloat(std::midpoint(stored.lo, stored.hi), element);
    return contains(middle) ? middle : Number::ofFloat(stored.hi, element);
  }
  if (stored.has(FloatSet::PosZero))
    return Number::ofFloat(0, element);
  return Number::ofFloat(stored.empty() ? floats().lo : stored.pieces().front().lo, element);
}

std::string AcceptableSet::text(Element element) const {
  if (mayBePoison())
    return taint == Poison::Yes ? "poison" : "anything";
  return holdsFloats() ? floats().text(element) : ints().text(element);
}

SetTensor SetTensor::of(const Tensor &tensor) {
  SetTensor result = filled(tensor.element, tensor.shape, {});
  for (size_t i = 0; i < tensor.size(); ++i)
    result.sets[i] = AcceptableSet::of(tensor.at(i));
  return result;
}

SetTensor SetTensor::filled(Element element, ArrayRef<int64_t> shape, const AcceptableSet &set) {
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "a negative size");
  if (elementCount(shape) > kMaxElements)
    unsupported("a value of more than " + std::to_string(kMaxElements) + " elements");
  return {element, Shape(shape), SmallVector<AcceptableSet, 1>(elementCount(shape), set)};
}

size_t SetTensor::offsetOf(ArrayRef<int64_t> index) const {
  require(index.size() == shape.size(), "an index of the wrong rank");
  int64_t offset = 0;
  for (size_t i = 0; i < shape.size(); ++i) {
    require(index[i] >= 0 && index[i] < shape[i], "an index out of bounds");
    offset = offset * shape[i] + index[i];
  }
  return offset;
}

Shape SetTensor::exactInts() const {
  Shape values;
  for (const AcceptableSet &set : sets) {
    require(set.poison() != Poison::Yes, "a size, index or condition that is poison");
    requireKnown(set.ints().isExact(),
                 "a size, index or condition that depends on rounding, or is uninitialised");
    values.push_back(set.ints().lo);
  }
  return values;
}

Tensor SetTensor::representative() const {
  if (view)
    return peek(*this).representative();
  Tensor tensor{element, shape, {}};
  for (const AcceptableSet &set : sets)
    tensor.bits.push_back(set.representative(element).bits);
  return tensor;
}

SetTensor tabulate(Element element, ArrayRef<int64_t> shape,
                   llvm::function_ref<AcceptableSet(const Shape &)> at) {
  SetTensor result = SetTensor::filled(element, shape, {});
  Shape index(shape.size(), 0);
  for (AcceptableSet &set : result.sets) {
    set = at(index);
    advance(index, shape);
  }
  return result;
}

} // namespace plumb
