// The `math` dialect. MLIR states no error bounds, so a function has TOSA's
// where there is one, and `kFewUlps` otherwise.
#include "oracles/FloatFunctions.h"
#include "oracles/rules/ScalarOps.h"

#include <bit>

namespace plumb {
namespace {

using Set = const AcceptableSet &;

/// Room for a C library that does not round correctly.
constexpr int kFewUlps = 4;

template <typename Function>
void addFunction(RuleTable &table, StringRef name, Function function) {
  table.add(name, Knows{"fastmath"}, [=](const OpCall &op) {
    return mapScalars(op, [&](Set x) { return function(x.floats(), {op.element()}); });
  });
}

void addRounding(RuleTable &table, StringRef name, double (*round)(double)) {
  addFunction(table, name, [=](const FloatSet &x, Precision) { return mapExactly(x, round); });
}

void addBitCount(RuleTable &table, StringRef name, int (*count)(uint64_t bits, int width)) {
  table.add(name, [=](const OpCall &op) {
    Element element = op.element();
    return mapScalars(op, [&](Set x) {
      return eachPair(x.ints(), {}, element, [&](int64_t value, int64_t) {
        return count(Number::ofInt(value, element).bits, static_cast<int>(bitWidth(element)));
      });
    });
  });
}

FloatSet copySign(const FloatSet &magnitude, const FloatSet &sign) {
  // A NaN's sign is not tracked, so it may be either.
  FloatSet result;
  if (sign.hi > 0 || sign.has(FloatSet::PosZero | FloatSet::PosInf | FloatSet::NaN))
    result.join(absolute(magnitude));
  if (sign.lo < 0 || sign.has(FloatSet::NegZero | FloatSet::NegInf | FloatSet::NaN))
    result.join(absolute(magnitude).negated());
  return result;
}

} // namespace

void addMathRules(RuleTable &table) {
  addFunction(table, "math.exp", kExp);
  addFunction(table, "math.log", kLog);
  addFunction(table, "math.tanh", kTanh);
  addFunction(table, "math.erf", kErf);
  addFunction(table, "math.rsqrt", kRsqrt);
  addFunction(table, "math.sin", sine);
  addFunction(table, "math.cos", cosine);
  addFunction(table, "math.sqrt", FloatFunction{sqrtl, ulps<1>, 0});
  addFunction(table, "math.cbrt", FloatFunction{cbrtl, ulps<kFewUlps>});
  addFunction(table, "math.atan", FloatFunction{atanl, ulps<kFewUlps>});
  // MathOps.td defines these two as exp(x) - 1 and log(1 + x).
  addFunction(table, "math.expm1", [](const FloatSet &x, Precision precision) {
    return subtract(kExp(x, precision), FloatSet::of(1), precision).withEitherZero();
  });
  addFunction(table, "math.log1p", [](const FloatSet &x, Precision precision) {
    return kLog(add(FloatSet::of(1), x, precision), precision);
  });
  // Each is its natural kin, scaled.
  addFunction(table, "math.exp2", FloatFunction{exp2l, kExp.error});
  addFunction(table, "math.log2", FloatFunction{log2l, kLog.error, 0});
  addFunction(table, "math.log10", FloatFunction{log10l, kLog.error, 0});
  addFunction(table, "math.absf", [](const FloatSet &x, Precision) { return absolute(x); });
  addRounding(table, "math.floor", floor);
  addRounding(table, "math.ceil", ceil);
  addRounding(table, "math.trunc", trunc);
  addRounding(table, "math.round", round);
  addRounding(table, "math.roundeven", rint);

  table.add("math.powf", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(op,
                      [&](Set a, Set b) { return power(a.floats(), b.floats(), {op.element()}); });
  });
  table.add("math.copysign", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(op, [](Set a, Set b) { return copySign(a.floats(), b.floats()); });
  });
  // The stock expansion rounds the product, so that is accepted too.
  table.add("math.fma", Knows{"fastmath"}, [](const OpCall &op) {
    SetTensor product = mapScalars(op, [&](Set a, Set b) {
      return AcceptableSet(multiply(a.floats(), b.floats(), {op.element()}))
          .joined(exactProduct(a.floats(), b.floats()));
    });
    return mapSets(product, op[2], op.element(), [&](Set a, Set b) {
      FloatSet sum = add(a.floats(), b.floats(), {op.element()});
      // A product this small is not exact in a double, and what it lacks may give a zero its sign.
      double size = a.floats().magnitude();
      bool isInexact = size > 0 && size < 0x1p53 * formatOf(Element::F64).minNormal;
      return underFastMath(op.node, isInexact ? sum.withEitherZero() : sum);
    });
  });

  table.add("math.absi", [](const OpCall &op) {
    return mapScalars(op,
                      [&](Set x) { return checked(absolute(asSigned(x.ints())), op.element()); });
  });
  addBitCount(table, "math.ctlz",
              [](uint64_t bits, int width) { return std::countl_zero(bits) - (64 - width); });
  addBitCount(table, "math.cttz",
              [](uint64_t bits, int width) { return std::min(std::countr_zero(bits), width); });
  addBitCount(table, "math.ctpop", [](uint64_t bits, int) { return std::popcount(bits); });
}

} // namespace plumb
