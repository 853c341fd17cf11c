#include "oracles/AcceptableSet.h"

#include "oracles/Refusal.h"

#include "llvm/ADT/STLExtras.h"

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

bool AcceptableSet::contains(Number number) const {
  return holdsFloats() ? floats().contains(number.asFloat()) : ints().contains(number.asInt());
}

AcceptableSet AcceptableSet::joined(const AcceptableSet &other) const {
  if (!holdsFloats())
    return ints().joined(other.ints());
  FloatSet both = floats();
  both.join(other.floats());
  return both;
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
  return {element, Shape(shape), std::vector(elementCount(shape), set)};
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
    require(set.ints().isExact(), "a size, index or condition that depends on rounding");
    values.push_back(set.ints().lo);
  }
  return values;
}

Tensor SetTensor::representative() const {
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
