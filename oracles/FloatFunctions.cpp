#include "oracles/FloatFunctions.h"

#include "oracles/Refusal.h"

#include <numbers>

namespace plumb {
namespace {

/// One epsilon of `exact`, or of the smallest normal: the specification's `e R`.
Real relativeUnit(Real exact, Element element) {
  const FloatFormat &format = formatOf(element);
  return format.epsilon * std::max<Real>(std::abs(exact), format.minNormal);
}

Real expError(Real x, Real exact, Element element) {
  Real base = bitWidth(element) <= 16 ? 1 : 3;
  return (base + 2 * std::abs(x)) * relativeUnit(exact, element);
}

Real logError(Real /*x*/, Real exact, Element element) {
  return std::max<Real>(5 * relativeUnit(exact, element), formatOf(element).epsilon / 2);
}

Real tanhError(Real x, Real exact, Element element) {
  return std::max<Real>(4 * expError(x, exact, element), formatOf(element).epsilon / 2);
}

Real sigmoidError(Real x, Real exact, Element element) {
  return 2 * (1 + std::abs(x)) * relativeUnit(exact, element);
}

/// The limits that the exact results at the ends of a piece, each with its
/// error, put on the results in between.
class Envelope {
public:
  void include(Real exact, Real error) {
    Real margin = std::isfinite(exact) ? error : 0;
    lo = std::min(lo, exact - margin);
    hi = std::max(hi, exact + margin);
  }
  FloatSet results(Precision precision) const {
    return lo == hi && std::isinf(lo) ? FloatSet::of(static_cast<double>(lo))
                                      : bounded(lo, hi, precision);
  }

private:
  Real lo = HUGE_VALL;
  Real hi = -HUGE_VALL;
};

/// NaN, the infinities and the zeros have the results that IEEE 754 gives them.
FloatSet atSpecial(Real exact, Precision precision) {
  return std::isnan(exact) ? FloatSet::only(FloatSet::NaN) : rounded(exact, exact, precision);
}

FloatSet wave(const FloatSet &x, Precision precision, Real (*reference)(Real),
              llvm::function_ref<Real(Real)> errorAt) {
  FloatSet result;
  for (Piece piece : precision.flush(x).pieces()) {
    Real exact = reference(piece.lo);
    // The slope is at most 1.
    Real drift = Real{piece.hi} - piece.lo;
    Real error = errorAt(std::max(-piece.lo, piece.hi));
    result.join(piece.isSpecial() ? atSpecial(exact, precision)
                                  : bounded(std::max<Real>(exact - drift, -1) - error,
                                            std::min<Real>(exact + drift, 1) + error, precision));
  }
  return result;
}

} // namespace

FloatSet FloatFunction::operator()(const FloatSet &x, Precision precision) const {
  FloatSet result;
  for (Piece piece : precision.flush(x).pieces()) {
    if (piece.isSpecial()) {
      result.join(atSpecial(reference(piece.lo), precision));
      continue;
    }
    if (piece.lo < from || piece.hi > to)
      result.specials |= FloatSet::NaN;
    piece = {std::max(piece.lo, from), std::min(piece.hi, to)};
    if (piece.lo > piece.hi)
      continue;
    Envelope envelope;
    for (double end : {piece.lo, piece.hi}) {
      Real exact = reference(end);
      envelope.include(exact, error(end, exact, precision.element));
      if (piece.lo == piece.hi)
        break;
    }
    result.join(envelope.results(precision));
  }
  return result;
}

const FloatFunction kExp{expl, expError};
const FloatFunction kLog{logl, logError, 0};
const FloatFunction kTanh{tanhl, tanhError};
const FloatFunction kSigmoid{[](Real x) { return 1 / (1 + std::exp(-x)); }, sigmoidError};
const FloatFunction kErf{erfl, ulps<5>};
const FloatFunction kRsqrt{[](Real x) { return 1 / std::sqrt(x); }, ulps<2>, 0};
const FloatFunction kReciprocal{[](Real x) { return 1 / x; }, ulps<1>};

FloatSet sine(const FloatSet &x, Precision precision) {
  const FloatFormat &format = formatOf(precision.element);
  return wave(x, precision, sinl, [&](Real magnitude) {
    return std::max<Real>(2 * std::sqrt(format.epsilon) * magnitude,
                          std::numbers::pi * format.minNormal);
  });
}

FloatSet cosine(const FloatSet &x, Precision precision) {
  return wave(x, precision, cosl, [&](Real magnitude) {
    return std::sqrt(formatOf(precision.element).epsilon) * (1 + magnitude);
  });
}

FloatSet power(const FloatSet &base, const FloatSet &exponent, Precision precision) {
  FloatSet result;
  for (Piece x : precision.flush(base).pieces())
    for (Piece y : precision.flush(exponent).pieces()) {
      require(std::isfinite(x.lo) && std::isfinite(y.lo), "a power of NaN or an infinity");
      require(x.lo > 0 || (x.lo == 0 && y.lo > 0),
              "a power of a negative base, or of 0 to at most 0");
      if (x.lo == 0 || y.lo == 0) {
        result.join(x.lo == 0 ? FloatSet::only(FloatSet::Zeros) : FloatSet::of(1));
        continue;
      }
      Envelope envelope;
      for (Real a : {x.lo, x.hi})
        for (Real b : {y.lo, y.hi}) {
          Real logarithm = b * std::log(a);
          Real drift = formatOf(precision.element).epsilon *
                       std::max(5.5 * std::abs(logarithm), 0.55 * std::abs(b));
          Real exact = std::exp(logarithm);
          Real error =
              exact * std::expm1(drift) + expError(logarithm + drift, exact, precision.element);
          if (!std::isfinite(error))
            return FloatSet::anything();
          envelope.include(exact, error);
        }
      result.join(envelope.results(precision));
    }
  return result;
}

AcceptableSet allowForFormat(const AcceptableSet &set, Element element) {
  if (!isFloat(element) || bitWidth(element) > 8 || set.mayBePoison())
    return set;
  const FloatFormat &format = formatOf(element);
  FloatSet floats = set.floats();
  if (!format.hasInfinity && floats.has(FloatSet::Infinities))
    return FloatSet::anything();
  if (!format.hasNegativeZero && floats.has(FloatSet::NegZero))
    floats.specials |= FloatSet::PosZero;
  return floats;
}

} // namespace plumb
