// The `math` dialect's powers.
#include "oracles/FloatFunctions.h"
#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

/// A negative base has a real power only if the exponent is whole. MathOps.td does not give C's
/// results for NaN, an infinity, or 0 to a power of at most 0, so those stay undefined.
FloatSet realPower(const FloatSet &base, const FloatSet &exponent, Precision precision) {
  if (!(base.lo < 0))
    return power(base, exponent, precision);
  FloatSet rest = FloatSet::only(base.specials);
  if (base.hi > 0)
    rest.addInterval(0, base.hi);
  FloatSet result = power(rest, exponent, precision);
  FloatSet magnitude = absolute({base.lo, std::min(base.hi, -DBL_TRUE_MIN), 0});
  for (Piece y : exponent.pieces()) {
    FloatSet size =
        power(magnitude, y.isSpecial() ? FloatSet::of(y.lo) : FloatSet{y.lo, y.hi, 0}, precision);
    double first = std::ceil(y.lo);
    double last = std::floor(y.hi);
    bool isOdd = std::fmod(first, 2) != 0;
    if (y.lo != y.hi || first != y.lo)
      result.specials |= FloatSet::NaN;
    if (first < last || (first == last && !isOdd))
      result.join(size);
    if (first < last || (first == last && isOdd))
      result.join(size.negated());
  }
  return result;
}

/// A step may count on C's results where MathOps.td gives none, so its output is not poison there.
FloatSet loweredPower(const FloatSet &base, const FloatSet &exponent, Precision precision) {
  try {
    return realPower(base, exponent, precision);
  } catch (const Refusal &) {
    return FloatSet::anything();
  }
}

/// It may be `powf`, or repeated multiplication with a reciprocal before or after.
FloatSet wholePower(const FloatSet &base, int64_t count, Precision precision) {
  if (count == 0)
    return FloatSet::of(1);
  Real epsilon = formatOf(precision.element).epsilon;
  FloatSet exponent = FloatSet::of(static_cast<double>(count));
  FloatSet result;
  for (Piece x : base.pieces()) {
    FloatSet size;
    if (x.isSpecial()) {
      size = FloatSet::of(std::pow(std::abs(x.lo), count < 0 ? -1 : 1));
    } else {
      // A rounding for each factor is as much as one epsilon in the base.
      FloatSet exact = absolute({x.lo, x.hi, 0});
      FloatSet factor;
      factor.addInterval(exact.lo * (1 - epsilon), exact.hi * (1 + epsilon));
      size = power(factor, exponent, precision);
      if (count < 0)
        size.join(kReciprocal(absolute(power(factor, exponent.negated(), precision)), precision));
    }
    result.join(std::signbit(x.lo) && count % 2 != 0 ? size.negated() : size);
  }
  return result;
}

/// A negative power is a quotient, rounded toward zero. Products wrap.
Wide integerPower(int64_t base, int64_t exponent) {
  if (exponent < 0)
    return base == 1 || base == -1 ? (exponent % 2 == 0 ? 1 : base) : 0;
  uint64_t result = 1;
  for (auto square = static_cast<uint64_t>(base); exponent > 0; exponent /= 2, square *= square)
    if (exponent % 2 != 0)
      result *= square;
  return result;
}

} // namespace

void addMathPowerRules(RuleTable &table) {
  table.add("math.powf", Knows{"fastmath"}, [](const OpCall &op) {
    // A shader's `Pow` has no result for a negative base.
    auto *raise = op.frame.target == Target::Vulkan ? power
                  : op.frame.machine().isLowered    ? loweredPower
                                                    : realPower;
    return mapScalars(
        op, [&](Set a, Set b) { return raise(a.floats(), b.floats(), {op.element()}); },
        Inexact::Power);
  });
  table.add("math.fpowi", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(
        op,
        [&](Set a, Set b) {
          return b.isExact() ? wholePower(a.floats(), b.ints().lo, {op.element()})
                             : FloatSet::anything();
        },
        Inexact::Power);
  });
  table.add("math.ipowi", [](const OpCall &op) {
    require(!anyPair(op, [](IntRange a, IntRange b) { return a.contains(0) && b.lo < 0; }),
            "0 to a negative power, which divides by zero");
    return mapScalars(
        op, [&](Set a, Set b) { return eachPair(a.ints(), b.ints(), op.element(), integerPower); });
  });
}

} // namespace plumb
