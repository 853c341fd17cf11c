// The ops of the `complex` dialect. ComplexOps.td gives their mathematical meaning and no accuracy;
// docs/numerics.md has the bounds.
#include "oracles/Arguments.h"
#include "oracles/FloatArithmetic.h"
#include "oracles/rules/ScalarOps.h"

#include <complex>

namespace plumb {
namespace {

using Set = const AcceptableSet &;
using Point = std::complex<Real>;
using Formula = Point (*)(Point, Point);

/// A function's result is the exact one for operands that are off by so many roundings, and is then
/// off by as many. Each lowering is a formula of several real functions.
constexpr Real kRoundings = 8;
/// If a function changes by more than this share of its magnitude over the operands' sets, they
/// hold a pole or a branch cut.
constexpr Real kMostChange = 0.25;
/// The largest radius of an operand of a periodic function. The corners of a wider operand would
/// not show what the function does between them.
constexpr Real kWidestPeriodic = 0.125;
/// Enlarges the change that is seen at the corners, to cover the points between them.
constexpr Real kCurvature = 1.5;

constexpr unsigned kNotFinite = FloatSet::NaN | FloatSet::Infinities;
const ComplexSet kAnything{FloatSet::anything(), FloatSet::anything()};

ComplexSet exactly(Real real, Real imaginary) {
  return {FloatSet::of(static_cast<double>(real)), FloatSet::of(static_cast<double>(imaginary))};
}

/// The operations of one op, in its type and under its flags.
class Arithmetic {
public:
  explicit Arithmetic(const OpCall &op)
      : precision{partOf(op[0].element)}, format(formatOf(precision.element)),
        reassociates(hasFastMathFlag(op.node, "reassoc")),
        share((kRoundings + (reassociates ? kReassociatedRoundings : 0)) * format.epsilon / 2 +
              (hasFastMathFlag(op.node, "afn") ? kApproximationError : 0)) {}

  ComplexSet sum(const ComplexSet &a, const ComplexSet &b) const {
    if (reassociates)
      return near([](Point x, Point y) { return x + y; }, a, b);
    return {add(a.real, b.real, precision), add(a.imaginary, b.imaginary, precision)};
  }

  /// The schoolbook's formula. C's differs from it where a part is not finite.
  ComplexSet product(const ComplexSet &a, const ComplexSet &b) const {
    if (reassociates)
      return near([](Point x, Point y) { return x * y; }, a, b);
    FloatSet real = subtract(multiply(a.real, b.real, precision),
                             multiply(a.imaginary, b.imaginary, precision), precision);
    FloatSet imaginary = add(multiply(a.real, b.imaginary, precision),
                             multiply(a.imaginary, b.real, precision), precision);
    return real.has(kNotFinite) || imaginary.has(kNotFinite)
               ? kAnything
               : ComplexSet{real.withEitherZero(), imaginary.withEitherZero()};
  }

  ComplexSet quotient(const ComplexSet &a, const ComplexSet &b) const {
    return near([](Point x, Point y) { return x / y; }, a, b);
  }
  ComplexSet exp(const ComplexSet &z) const {
    return periodic([](Point x, Point) { return std::exp(x); }, z);
  }
  ComplexSet log(const ComplexSet &z) const {
    return near([](Point x, Point) { return std::log(x); }, z);
  }
  ComplexSet sqrt(const ComplexSet &z) const {
    return near([](Point x, Point) { return std::sqrt(x); }, z);
  }
  ComplexSet power(const ComplexSet &base, const ComplexSet &exponent) const {
    return exp(product(exponent, log(base)));
  }

  ComplexSet periodic(Formula function, const ComplexSet &z) const {
    std::optional<Box> box = boxAround(z);
    return box && std::abs(box->radii) <= kWidestPeriodic ? near(function, z) : kAnything;
  }

  /// Adds an absolute error, for a function that is computed from `exp(x) - 1` or `exp(x) -
  /// exp(-x)`: it errs by as much as a result of 1 would.
  ComplexSet besideOne(const ComplexSet &z) const {
    auto slack = static_cast<double>(share);
    FloatSet error = bounded(-slack, slack, precision);
    return {add(z.real, error, precision), add(z.imaginary, error, precision)};
  }

  /// All that is near the function's exact values on the operands.
  ComplexSet near(Formula function, const ComplexSet &a,
                  const ComplexSet &b = exactly(0, 0)) const {
    std::optional<Box> x = boxAround(a);
    std::optional<Box> y = boxAround(b);
    if (!x || !y)
      return kAnything;
    Point centre = function(x->centre, y->centre);
    Real size = std::abs(centre);
    Real change = 0;
    for (Point first : x->corners())
      for (Point second : y->corners()) {
        Real distance = std::abs(function(first, second) - centre);
        if (!(distance <= kMostChange * size && size <= std::sqrt(format.max)))
          return kAnything;
        change = std::max(change, distance);
      }
    Real error = kCurvature * change + share * size + kRoundings * format.minNormal;
    return {bounded(centre.real() - error, centre.real() + error, precision),
            bounded(centre.imag() - error, centre.imag() + error, precision)};
  }

  Precision precision;

private:
  struct Box {
    Point centre, radii;

    SmallVector<Point, 4> corners() const {
      if (radii == Point())
        return {centre};
      return {centre + radii, centre - radii, centre + std::conj(radii), centre - std::conj(radii)};
    }
  };

  /// Nothing if the square of a member may overflow or underflow, as formulas take it.
  std::optional<Box> boxAround(const ComplexSet &z) const {
    if (z.real.has(kNotFinite) || z.imaginary.has(kNotFinite))
      return std::nullopt;
    Point lo(z.real.finiteLo(), z.imaginary.finiteLo());
    Point hi(z.real.finiteHi(), z.imaginary.finiteHi());
    Real size = std::hypot(Real{z.real.magnitude()}, Real{z.imaginary.magnitude()});
    if (size != 0 && (size < std::sqrt(format.minNormal) || size > std::sqrt(format.max) / 2))
      return std::nullopt;
    return Box{(lo + hi) / Real{2}, (hi - lo) / Real{2} + Point(share * size, share * size)};
  }

  const FloatFormat &format;
  bool reassociates;
  /// The error of an operand and of the result, as a part of its absolute value.
  Real share;
};

using Unary = ComplexSet (*)(const Arithmetic &, const ComplexSet &);
using Binary = ComplexSet (*)(const Arithmetic &, const ComplexSet &, const ComplexSet &);

ComplexSet negated(const ComplexSet &z) { return {z.real.negated(), z.imaginary.negated()}; }

/// An op whose result is a float gives the real part.
void addUnary(RuleTable &table, StringRef name, Unary rule) {
  table.add(name, Knows{"fastmath"}, [rule](const OpCall &op) {
    return mapScalars(op, [&](Set x) {
      ComplexSet result = rule(Arithmetic(op), x.complex());
      return isComplex(op.element()) ? AcceptableSet(result) : result.real;
    });
  });
}

void addBinary(RuleTable &table, StringRef name, Binary rule) {
  table.add(name, Knows{"fastmath"}, [rule](const OpCall &op) {
    return mapScalars(op, [&](Set x, Set y) -> AcceptableSet {
      Arithmetic math(op);
      return rule(math, x.complex(),
                  y.holdsComplex() ? y.complex()
                                   : ComplexSet{fromIntegers(asSigned(y.ints()), math.precision),
                                                FloatSet::of(0)});
    });
  });
}

SetTensor constant(const OpCall &op) {
  const auto *parts = op.node.get<AttributeList>("value");
  if (!parts || parts->size() != 2 || !parts->front().as<Number>() || !parts->back().as<Number>())
    unsupported("a constant of this type");
  return SetTensor::scalar(op.element(), exactly(parts->front().as<Number>()->asFloat(),
                                                 parts->back().as<Number>()->asFloat()));
}

SetTensor equality(const OpCall &op, bool isNegated) {
  return mapScalars(op, [&](Set x, Set y) {
    IntRange both = eachPair(compare(x.complex().real, y.complex().real, Equal),
                             compare(x.complex().imaginary, y.complex().imaginary, Equal),
                             Element::I1, std::bit_and<>());
    return isNegated ? logicalNot(both) : both;
  });
}

/// The bits are those that memory would hold.
SetTensor bitcast(const OpCall &op) {
  return mapSets(op[0], op.element(), [&](Set x) {
    auto isNaN = [](Set set) { return set.holdsFloats() && set.floats().has(FloatSet::NaN); };
    // A NaN has many patterns of bits.
    if (!x.isExact() || (x.holdsComplex() ? isNaN(x.part(0)) || isNaN(x.part(1)) : isNaN(x)))
      return AcceptableSet::anything(op.element());
    std::array<char, 2 * sizeof(double)> bytes{};
    SetTensor::scalar(op[0].element, x).representative().store(0, bytes.data());
    Tensor result = Tensor::splat({op.element(), 0}, {});
    result.load(0, bytes.data());
    return hasSignalingNan({result}) ? AcceptableSet::anything(op.element())
                                     : SetTensor::of(result).sets.front();
  });
}

void addFunctionRules(RuleTable &table) {
  using Math = const Arithmetic &;
  using Z = const ComplexSet &;
  addUnary(table, "complex.abs", [](Math math, Z z) {
    return math.near([](Point x, Point) -> Point { return std::abs(x); }, z);
  });
  // `near` measures change relative to the result, which fails for an angle of 0. So the angle is
  // given an imaginary part of 1, which is then dropped.
  addUnary(table, "complex.angle", [](Math math, Z z) {
    // The signs of its parts give a zero any of four angles.
    if (z.real.contains(0.0) || z.real.contains(-0.0))
      if (z.imaginary.contains(0.0) || z.imaginary.contains(-0.0))
        return kAnything;
    ComplexSet direction = math.near([](Point x, Point) { return Point(std::arg(x), 1); }, z);
    return ComplexSet{direction.real, FloatSet::of(0)};
  });
  addUnary(table, "complex.sign", [](Math math, Z z) {
    return math.near([](Point x, Point) { return x == Point() ? x : x / std::abs(x); }, z);
  });
  addUnary(table, "complex.exp", [](Math math, Z z) { return math.exp(z); });
  addUnary(table, "complex.expm1",
           [](Math math, Z z) { return math.besideOne(math.sum(math.exp(z), exactly(-1, 0))); });
  addUnary(table, "complex.log", [](Math math, Z z) { return math.log(z); });
  addUnary(table, "complex.log1p",
           [](Math math, Z z) { return math.log(math.sum(z, exactly(1, 0))); });
  addUnary(table, "complex.sqrt", [](Math math, Z z) { return math.sqrt(z); });
  addUnary(table, "complex.rsqrt",
           [](Math math, Z z) { return math.quotient(exactly(1, 0), math.sqrt(z)); });
  addUnary(table, "complex.sin", [](Math math, Z z) {
    return math.besideOne(math.periodic([](Point x, Point) { return std::sin(x); }, z));
  });
  addUnary(table, "complex.cos", [](Math math, Z z) {
    return math.besideOne(math.periodic([](Point x, Point) { return std::cos(x); }, z));
  });
  addUnary(table, "complex.tan", [](Math math, Z z) {
    return math.besideOne(math.periodic([](Point x, Point) { return std::tan(x); }, z));
  });
  addUnary(table, "complex.tanh", [](Math math, Z z) {
    return math.besideOne(math.periodic([](Point x, Point) { return std::tanh(x); }, z));
  });
  for (StringRef name : {"complex.pow", "complex.powi"})
    addBinary(table, name, [](Math math, Z a, Z b) { return math.power(a, b); });
  addBinary(table, "complex.atan2", [](Math math, Z y, Z x) {
    ComplexSet length = math.sqrt(math.sum(math.product(x, x), math.product(y, y)));
    ComplexSet turn = math.log(math.quotient(math.sum(x, {y.imaginary.negated(), y.real}), length));
    return ComplexSet{turn.imaginary, turn.real.negated()};
  });
}

} // namespace

void addComplexRules(RuleTable &table) {
  using Math = const Arithmetic &;
  using Z = const ComplexSet &;
  table.add("complex.constant", Knows{"value"}, constant);
  table.add("complex.create", [](const OpCall &op) {
    return mapScalars(
        op, [](Set real, Set imaginary) { return ComplexSet{real.floats(), imaginary.floats()}; });
  });
  table.add("complex.bitcast", bitcast);
  addUnary(table, "complex.re", [](Math, Z z) { return z; });
  addUnary(table, "complex.im", [](Math, Z z) { return ComplexSet{z.imaginary, z.real}; });
  addUnary(table, "complex.neg", [](Math, Z z) { return negated(z); });
  addUnary(table, "complex.conj",
           [](Math, Z z) { return ComplexSet{z.real, z.imaginary.negated()}; });
  addBinary(table, "complex.add", [](Math math, Z a, Z b) { return math.sum(a, b); });
  addBinary(table, "complex.sub", [](Math math, Z a, Z b) { return math.sum(a, negated(b)); });
  addBinary(table, "complex.mul", [](Math math, Z a, Z b) { return math.product(a, b); });
  addBinary(table, "complex.div", [](Math math, Z a, Z b) { return math.quotient(a, b); });
  table.add("complex.eq", [](const OpCall &op) { return equality(op, /*isNegated=*/false); });
  table.add("complex.neq", [](const OpCall &op) { return equality(op, /*isNegated=*/true); });
  addFunctionRules(table);
}

} // namespace plumb
