// The exact ops of the `complex` dialect, and its sums and products.
//
// A complex number is held as floats with a leading dimension of 2: the real part, then the
// imaginary one. No other rule knows that, so `firstUnsupported` names any other op that meets one.
#include "oracles/FloatArithmetic.h"
#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

struct Parts {
  SetTensor real, imaginary;
};

Parts partsOf(const OpCall &op, size_t operand) {
  if (StringRef flags = op.node.word("fastmath");
      !flags.empty() && flags != "none" && flags != "contract")
    unsupported("fastmath<" + flags.str() + "> on complex numbers");
  const SetTensor &value = op[operand];
  if (value.rank() == 0 || value.shape.front() != 2 || value.view || !isFloat(value.element))
    unsupported("a complex number from another dialect");
  auto part = [&](ArrayRef<AcceptableSet> sets) {
    return SetTensor{value.element, Shape(ArrayRef(value.shape).drop_front()),
                     SmallVector<AcceptableSet, 1>(sets)};
  };
  size_t half = value.sets.size() / 2;
  return {part(ArrayRef(value.sets).take_front(half)), part(ArrayRef(value.sets).drop_front(half))};
}

SetTensor complexOf(const SetTensor &real, const SetTensor &imaginary) {
  // In a structured op's body, one part may be a row and the other a scalar.
  const Shape &shape = real.rank() > 0 ? real.shape : imaginary.shape;
  SetTensor value = broadcast(real, shape);
  value.sets.append(broadcast(imaginary, shape).sets);
  value.shape.insert(value.shape.begin(), 2);
  return value;
}

SetTensor constant(const OpCall &op) {
  const auto *parts = op.node.get<AttributeList>("value");
  if (!parts || parts->size() != 2 || !parts->front().as<Number>() || !parts->back().as<Number>())
    unsupported("a constant of this type");
  auto part = [](const Attribute &number) {
    return SetTensor::of(Tensor::splat(*number.as<Number>(), {}));
  };
  return complexOf(part(parts->front()), part(parts->back()));
}

using Arithmetic = FloatSet (*)(const FloatSet &, const FloatSet &, Precision);

SetTensor eachPart(Arithmetic arithmetic, const SetTensor &a, const SetTensor &b) {
  return mapSets(a, b, a.element,
                 [&](Set x, Set y) { return arithmetic(x.floats(), y.floats(), {a.element}); });
}

SetTensor negated(const SetTensor &x) {
  return mapSets(x, x.element, [](Set set) { return set.floats().negated(); });
}

/// ComplexOps.td gives no formula. This one is the schoolbook's, and C's differs from it where a
/// part is not finite.
SetTensor product(const OpCall &op) {
  auto [a, b] = partsOf(op, 0);
  auto [c, d] = partsOf(op, 1);
  SetTensor real = eachPart(subtract, eachPart(multiply, a, c), eachPart(multiply, b, d));
  SetTensor imaginary = eachPart(add, eachPart(multiply, a, d), eachPart(multiply, b, c));
  auto loosened = [](Set part, Set other) {
    constexpr unsigned kNotFinite = FloatSet::NaN | FloatSet::Infinities;
    return part.floats().has(kNotFinite) || other.floats().has(kNotFinite)
               ? FloatSet::anything()
               : part.floats().withEitherZero();
  };
  return complexOf(mapSets(real, imaginary, real.element, loosened),
                   mapSets(imaginary, real, real.element, loosened));
}

SetTensor equality(const OpCall &op, bool isNegated) {
  auto equal = [](const SetTensor &a, const SetTensor &b) {
    return mapSets(a, b, Element::I1,
                   [](Set x, Set y) { return compare(x.floats(), y.floats(), Equal); });
  };
  Parts a = partsOf(op, 0);
  Parts b = partsOf(op, 1);
  return mapSets(equal(a.real, b.real), equal(a.imaginary, b.imaginary), Element::I1,
                 [&](Set x, Set y) {
                   IntRange both = eachPair(x.ints(), y.ints(), Element::I1, std::bit_and<>());
                   return isNegated ? logicalNot(both) : both;
                 });
}

} // namespace

void addComplexRules(RuleTable &table) {
  const Knows flags{"fastmath"};
  table.add("complex.constant", Knows{"value"}, constant);
  table.add("complex.create", [](const OpCall &op) { return complexOf(op[0], op[1]); });
  table.add("complex.re", flags, [](const OpCall &op) { return partsOf(op, 0).real; });
  table.add("complex.im", flags, [](const OpCall &op) { return partsOf(op, 0).imaginary; });
  table.add("complex.neg", flags, [](const OpCall &op) {
    Parts x = partsOf(op, 0);
    return complexOf(negated(x.real), negated(x.imaginary));
  });
  table.add("complex.conj", flags, [](const OpCall &op) {
    Parts x = partsOf(op, 0);
    return complexOf(x.real, negated(x.imaginary));
  });
  for (auto [name, arithmetic] :
       {std::pair<StringRef, Arithmetic>{"complex.add", add}, {"complex.sub", subtract}})
    table.add(name, flags, [arithmetic](const OpCall &op) {
      Parts a = partsOf(op, 0);
      Parts b = partsOf(op, 1);
      return complexOf(eachPart(arithmetic, a.real, b.real),
                       eachPart(arithmetic, a.imaginary, b.imaginary));
    });
  table.add("complex.mul", flags, product);
  table.add("complex.eq", [](const OpCall &op) { return equality(op, /*isNegated=*/false); });
  table.add("complex.neq", [](const OpCall &op) { return equality(op, /*isNegated=*/true); });
}

} // namespace plumb
