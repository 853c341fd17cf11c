// The `math` dialect. MLIR states no error bounds, so a function has TOSA's
// where there is one, and `kFewUlps` otherwise.
#include "oracles/FloatFunctions.h"
#include "oracles/rules/ScalarOps.h"

#include <bit>

namespace plumb {
namespace {

using Set = const AcceptableSet &;

template <typename Function>
void addExactFunction(RuleTable &table, StringRef name, Function function) {
  table.add(name, Knows{"fastmath"}, [=](const OpCall &op) {
    return mapScalars(op, [&](Set x) { return function(x.floats(), op[0].element); });
  });
}

template <typename Function>
SetTensor approximate(const OpCall &op, const Function &function,
                      Inexact inexact = Inexact::Function) {
  return mapScalars(op, [&](Set x) { return function(x.floats(), {op.element()}); }, inexact);
}

template <typename Function>
void addFunction(RuleTable &table, StringRef name, Function function,
                 Inexact inexact = Inexact::Function) {
  table.add(name, Knows{"fastmath"},
            [=](const OpCall &op) { return approximate(op, function, inexact); });
}

void addRounding(RuleTable &table, StringRef name, double (*round)(double)) {
  addExactFunction(table, name, [=](const FloatSet &x, Element) { return mapExactly(x, round); });
}

/// Adds the test for the `Special`s in `mask`, or for all other values.
void addClass(RuleTable &table, StringRef name, unsigned mask, bool isNegated = false) {
  addExactFunction(table, name, [=](const FloatSet &x, Element) {
    IntRange within = IntRange::truth(x.has(mask), !x.isWithin(mask));
    return isNegated ? logicalNot(within) : within;
  });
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

/// The errors of the two exponentials that define sinh and cosh, and of their sum.
Real hyperbolicError(Real x, Real exact, Element element) {
  return kExp.error(x, std::cosh(x), element) + ulpAt(exact, element);
}

/// Each inverse is a logarithm, whose argument has a few roundings of its own.
Real inverseHyperbolicError(Real x, Real exact, Element element) {
  return kLog.error(x, exact, element) + kFewUlps * formatOf(element).epsilon;
}

/// Near 1, the rounding of x^2 moves sqrt(x^2 - 1) by much more than an ulp.
Real acoshError(Real x, Real exact, Element element) {
  return inverseHyperbolicError(x, exact, element) +
         (x > 1 ? formatOf(element).epsilon / std::sqrt(x * x - 1) : 0);
}

/// C libraries are several ulp off in its tail.
constexpr int kErfcUlps = 16;

/// A pair of pieces lies in one quadrant, where the angle is monotonic in each.
FloatSet angle(const FloatSet &ys, const FloatSet &xs, Precision precision) {
  auto error = [&](Real exact) { return kFewUlps * ulpAt(exact, precision.element); };
  FloatSet result;
  for (Piece y : ys.pieces())
    for (Piece x : xs.pieces()) {
      auto [lo, hi] = std::minmax(
          {atan2l(y.lo, x.lo), atan2l(y.lo, x.hi), atan2l(y.hi, x.lo), atan2l(y.hi, x.hi)});
      result.join(std::isnan(lo) || lo == 0 ? FloatSet::of(static_cast<double>(lo))
                                            : bounded(lo - error(lo), hi + error(hi), precision));
    }
  return result;
}

/// MathOps.td's formula, `maxf(minf(value, min), max)`, has the bounds in each other's places, and
/// does not say what `maxf` makes of NaN. Each reading is accepted.
FloatSet clamped(const FloatSet &x, const FloatSet &min, const FloatSet &max) {
  require((possibleOrderings(min, max) & (Greater | Unordered)) == 0,
          "a clamp's bounds are NaN or out of order");
  FloatSet result;
  for (NanMode mode : {NanMode::Propagate, NanMode::Ignore}) {
    result.join(maximum(minimum(x, max, mode, false), min, mode, false));
    result.join(minimum(maximum(x, min, mode, false), max, mode, false));
    result.join(maximum(minimum(x, min, mode, false), max, mode, false));
  }
  return result;
}

void addTrigonometry(RuleTable &table) {
  addFunction(table, "math.sin", sine);
  addFunction(table, "math.cos", cosine);
  table.add("math.sincos", Knows{"fastmath"}, [](const OpCall &op) {
    return Results{approximate(op, sine), approximate(op, cosine)};
  });
  addFunction(table, "math.tan", [](const FloatSet &x, Precision precision) {
    return divide(sine(x, precision), cosine(x, precision), precision);
  });
  addFunction(table, "math.asin", FloatFunction{asinl, ulps<kFewUlps>, -1, 1});
  addFunction(table, "math.acos", FloatFunction{acosl, ulps<kFewUlps>, -1, 1});
  addFunction(table, "math.atan", FloatFunction{atanl, ulps<kFewUlps>});
  table.add("math.atan2", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(
        op, [&](Set y, Set x) { return angle(y.floats(), x.floats(), {op.element()}); },
        Inexact::Function);
  });
  addFunction(table, "math.sinh", FloatFunction{sinhl, hyperbolicError});
  addFunction(table, "math.cosh", FloatFunction{coshl, hyperbolicError});
  addFunction(table, "math.tanh", kTanh);
  addFunction(table, "math.asinh", FloatFunction{asinhl, inverseHyperbolicError});
  addFunction(table, "math.acosh", FloatFunction{acoshl, acoshError, 1});
  addFunction(table, "math.atanh", FloatFunction{atanhl, inverseHyperbolicError, -1, 1});
}

} // namespace

void addMathRules(RuleTable &table) {
  addFunction(table, "math.exp", kExp, Inexact::Power);
  addFunction(table, "math.log", kLog);
  addFunction(table, "math.erf", kErf);
  addFunction(table, "math.erfc", FloatFunction{erfcl, ulps<kErfcUlps>});
  addFunction(table, "math.rsqrt", kRsqrt, Inexact::Power);
  addFunction(table, "math.sqrt", FloatFunction{sqrtl, ulps<1>, 0}, Inexact::Power);
  addFunction(table, "math.cbrt", FloatFunction{cbrtl, ulps<kFewUlps>}, Inexact::Power);
  // MathOps.td defines these two as exp(x) - 1 and log(1 + x).
  addFunction(table, "math.expm1", [](const FloatSet &x, Precision precision) {
    return subtract(kExp(x, precision), FloatSet::of(1), precision).withEitherZero();
  });
  addFunction(table, "math.log1p", [](const FloatSet &x, Precision precision) {
    return kLog(add(FloatSet::of(1), x, precision), precision);
  });
  // Each is the function of base e, scaled.
  addFunction(table, "math.exp2", FloatFunction{exp2l, kExp.error}, Inexact::Power);
  addFunction(table, "math.log2", FloatFunction{log2l, kLog.error, 0});
  addFunction(table, "math.log10", FloatFunction{log10l, kLog.error, 0});
  addTrigonometry(table);
  addMathPowerRules(table);

  addExactFunction(table, "math.absf", [](const FloatSet &x, Element) { return absolute(x); });
  addRounding(table, "math.floor", floor);
  addRounding(table, "math.ceil", ceil);
  addRounding(table, "math.trunc", trunc);
  addRounding(table, "math.round", round);
  addRounding(table, "math.roundeven", rint);

  addClass(table, "math.isnan", FloatSet::NaN);
  addClass(table, "math.isinf", FloatSet::Infinities);
  addClass(table, "math.isfinite", FloatSet::NaN | FloatSet::Infinities, /*isNegated=*/true);
  addExactFunction(table, "math.isnormal", [](const FloatSet &x, Element element) {
    double normal = formatOf(element).minNormal;
    return IntRange::truth(x.magnitude() >= normal, x.specials != 0 || absolute(x).lo < normal);
  });
  table.add("math.copysign", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(op, [](Set a, Set b) { return copySign(a.floats(), b.floats()); });
  });
  addMathFmaRule(table);
  table.add("math.clampf", Knows{"fastmath"},
            [](const OpCall &op) { return mapScalars(op, clamped); });

  table.add("math.absi", [](const OpCall &op) {
    return mapScalars(op,
                      [&](Set x) { return wrapped(absolute(asSigned(x.ints())), op.element()); });
  });
  addBitCount(table, "math.ctlz",
              [](uint64_t bits, int width) { return std::countl_zero(bits) - (64 - width); });
  addBitCount(table, "math.cttz",
              [](uint64_t bits, int width) { return std::min(std::countr_zero(bits), width); });
  addBitCount(table, "math.ctpop", [](uint64_t bits, int) { return std::popcount(bits); });
}

} // namespace plumb
