// The `arith` dialect's float arithmetic and comparison.
#include "oracles/FloatFunctions.h"
#include "oracles/Reductions.h"
#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

SetTensor compareFloats(const OpCall &op) {
  // false, oeq, ogt, oge, olt, ole, one, ord; then ueq to une, uno and true.
  static constexpr std::array<unsigned, 16> kOrderings = {0,
                                                          Equal,
                                                          Greater,
                                                          Greater | Equal,
                                                          Less,
                                                          Less | Equal,
                                                          Less | Greater,
                                                          Less | Equal | Greater,
                                                          Unordered | Equal,
                                                          Unordered | Greater,
                                                          Unordered | Greater | Equal,
                                                          Unordered | Less,
                                                          Unordered | Less | Equal,
                                                          Unordered | Less | Greater,
                                                          Unordered,
                                                          Unordered | Less | Equal | Greater};
  unsigned orderings = kOrderings.at(op.node.integer("predicate"));
  return mapScalars(op, [&](Set a, Set b) { return compare(a.floats(), b.floats(), orderings); });
}

/// With `arcp`, it may be a product with the reciprocal of the divisor.
SetTensor quotient(const OpCall &op) {
  bool mayInvert = hasFastMathFlag(op.node, "arcp");
  Precision precision{op.element()};
  return mapScalars(
      op,
      [&](Set a, Set b) {
        FloatSet result = divide(a.floats(), b.floats(), precision);
        if (mayInvert)
          result.join(multiply(a.floats(), kReciprocal(b.floats(), precision), precision));
        return result;
      },
      Inexact::Power);
}

/// C's `fmod`: exact, with the dividend's sign, and no larger than either operand.
FloatSet truncatedRemainder(const FloatSet &a, const FloatSet &b) {
  FloatSet result;
  for (Piece x : a.pieces())
    for (Piece y : absolute(b).pieces()) {
      double largest = std::max(-x.lo, x.hi);
      if (x.isSpecial() || !(y.lo > 0) || (x.lo == x.hi && y.lo == y.hi)) {
        result.join(FloatSet::of(std::fmod(x.lo, y.lo)));
      } else if (largest < y.lo) {
        result.addInterval(x.lo, x.hi);
      } else {
        FloatSet rest{DBL_TRUE_MIN, std::min(largest, y.hi), FloatSet::PosZero};
        result.join(x.lo < 0 ? rest.negated() : rest);
      }
    }
  return result;
}

} // namespace

void addArithFloatRules(RuleTable &table) {
  for (Combiner combiner : combinersFor(Element::F32))
    table.add(arithName(combiner), Knows{"fastmath"}, [=](const OpCall &op) {
      return mapScalars(
          op, [&](Set a, Set b) { return combine(combiner, op.element(), a, b); },
          combiner == Combiner::AddF   ? Inexact::Sum
          : combiner == Combiner::MulF ? Inexact::Product
                                       : Inexact::No);
    });
  table.add("arith.subf", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(
        op, [&](Set a, Set b) { return subtract(a.floats(), b.floats(), {op.element()}); },
        Inexact::Sum);
  });
  table.add("arith.divf", Knows{"fastmath"}, quotient);
  table.add("arith.remf", Knows{"fastmath"}, [](const OpCall &op) {
    // The least error in its quotient moves it by the whole divisor.
    if (hasFastMathFlag(op.node, "reassoc") || hasFastMathFlag(op.node, "afn"))
      unsupported("fastmath<reassoc> or fastmath<afn>, under which a remainder has no error bound");
    return mapScalars(op, [](Set a, Set b) { return truncatedRemainder(a.floats(), b.floats()); });
  });
  table.add("arith.negf", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(op, [](Set x) { return x.floats().negated(); });
  });
  table.add("arith.cmpf", Knows{"fastmath", {"predicate", Role::Predicate}}, compareFloats);
}

} // namespace plumb
