#include "oracles/AcceptableSet.h"

#include "oracles/Memory.h"
#include "oracles/Refusal.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>
#include <numeric>

namespace plumb {

static_assert(sizeof(AcceptableSet) == 32, "the limits on sizes count on it");

AcceptableSet::AcceptableSet(const ComplexSet &complex) : parts(), sort(Sort::Complex) {
  for (auto [i, part] : llvm::enumerate(std::array{complex.real, complex.imaginary})) {
    double width = part.hasInterval() ? std::min(part.hi - part.lo, DBL_MAX) : 0;
    parts.lo[i] = part.hasInterval() ? part.lo : HUGE_VAL;
    parts.width[i] = width == 0 ? 0 : (std::bit_cast<uint64_t>(width) >> 32U) + 1;
    specialsOfParts[i] = part.specials;
  }
}

ComplexSet AcceptableSet::complex() const {
  if (!holdsComplex())
    refuseSort();
  auto unpack = [&](size_t i) {
    double hi = parts.lo[i] + std::bit_cast<double>(uint64_t{parts.width[i]} << 32U);
    return parts.lo[i] == HUGE_VAL
               ? FloatSet::only(specialsOfParts[i])
               : FloatSet{parts.lo[i], std::min(hi, DBL_MAX), specialsOfParts[i]};
  };
  return {unpack(0), unpack(1)};
}

AcceptableSet AcceptableSet::part(size_t which) const {
  AcceptableSet result = which == 0 ? complex().real : complex().imaginary;
  result.taint = taint;
  return result.from(*this);
}

AcceptableSet AcceptableSet::ofBits(uint64_t bits, Element element) {
  Number number = Number::ofInt(static_cast<int64_t>(bits), element);
  return number.isSignalingNan() ? anything(element) : of(number);
}

AcceptableSet AcceptableSet::of(Number number) {
  if (isFloat(number.element))
    return FloatSet::of(number.asFloat());
  if (isComplex(number.element))
    return ComplexSet{FloatSet::of(number.asFloat()), FloatSet::of(0)};
  return IntRange::of(number.asInt());
}

AcceptableSet AcceptableSet::anything(Element element) {
  if (isFloat(element))
    return FloatSet::anything();
  if (isComplex(element))
    return ComplexSet{FloatSet::anything(), FloatSet::anything()};
  return IntRange::anything(element);
}

AcceptableSet AcceptableSet::poisoned(Element element, Poison poison) {
  AcceptableSet any = anything(element);
  any.taint = poison;
  return any;
}

void AcceptableSet::refuseSort() {
  unsupported("integers, floats or complex numbers in place of another of the three");
}

bool AcceptableSet::isExact() const {
  if (mayBePoison())
    return taint == Poison::Yes;
  if (holdsComplex())
    return part(0).isExact() && part(1).isExact();
  if (!holdsFloats())
    return range.isExact();
  return set.hasInterval() ? set.lo == set.hi && set.specials == 0
                           : std::has_single_bit(set.specials);
}

bool AcceptableSet::operator==(const AcceptableSet &other) const {
  if (sort != other.sort || taint != other.taint)
    return false;
  if (holdsComplex())
    return parts == other.parts && specialsOfParts == other.specialsOfParts;
  return holdsFloats() ? set == other.set : range == other.range;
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
  else if (holdsComplex())
    both = AcceptableSet(ComplexSet{part(0).joined(other.part(0)).floats(),
                                    part(1).joined(other.part(1)).floats()})
               .from(*this);
  else
    both.range = range.joined(other.ints());
  both.taint = taint == other.taint ? taint : Poison::Maybe;
  return both.from(other);
}

Number AcceptableSet::representative(Element element) const {
  if (holdsComplex())
    return part(0).representative(partOf(element));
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

AcceptableSet AcceptableSet::narrowed(Element element) const {
  if (holdsComplex())
    return ComplexSet{part(0).narrowed(partOf(element)).floats(),
                      part(1).narrowed(partOf(element)).floats()};
  return of(representative(element));
}

std::string AcceptableSet::text(Element element) const {
  if (mayBePoison())
    return taint == Poison::Yes ? "poison" : "anything";
  if (holdsComplex())
    return "(" + part(0).text(partOf(element)) + ", " + part(1).text(partOf(element)) + ")";
  return holdsFloats() ? floats().text(element) : ints().text(element);
}

SetTensor SetTensor::of(const Tensor &tensor) {
  SetTensor result = filled(tensor.element, tensor.shape, {});
  bool isF32 = tensor.element == Element::F32;
  for (size_t i = 0; i < tensor.size(); ++i)
    // Nearly every weight of a model is such a number.
    if (auto value = std::bit_cast<float>(static_cast<uint32_t>(tensor.bits[i]));
        isF32 && std::isnormal(value))
      result.sets[i] = FloatSet{value, value, 0};
    else
      result.sets[i] = AcceptableSet::of(tensor.at(i));
  for (size_t i = 0; isComplex(tensor.element) && i < tensor.size(); ++i)
    result.sets[i] =
        ComplexSet{result.sets[i].floats(),
                   FloatSet::of(Number{partOf(tensor.element), tensor.imaginary[i]}.asFloat())};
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
    requireInBounds(index[i], shape[i]);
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
  if (isComplex(element))
    return Tensor::ofParts(asParts().representative());
  Tensor tensor{element, shape, {}};
  for (const AcceptableSet &set : sets)
    tensor.bits.push_back(set.representative(element).bits);
  return tensor;
}

SetTensor SetTensor::asParts() const {
  SetTensor parts{partOf(element), shape};
  parts.shape.push_back(2);
  for (const AcceptableSet &set : sets)
    parts.sets.append({set.part(0), set.part(1)});
  return parts;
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
