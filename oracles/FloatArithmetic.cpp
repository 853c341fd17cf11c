#include "oracles/FloatArithmetic.h"

#include "oracles/Refusal.h"

namespace plumb {
namespace {

/// Whether the set is one interval of one sign, as nearly every set is.
bool isOnePiece(const FloatSet &x) {
  return x.specials == 0 && x.hasInterval() && (x.lo > 0 || x.hi < 0);
}

/// Applies an op that is monotonic on pieces, and passes each finite, nonzero
/// range of exact results to `round`.
template <typename Op, typename Round>
FloatSet combine(const FloatSet &a, const FloatSet &b, Op op, Round round) {
  FloatSet result;
  auto include = [&](Piece x, Piece y) {
    Real lo = op(Real{x.lo}, Real{y.lo});
    Real hi = lo;
    if (x.lo < x.hi || y.lo < y.hi)
      std::tie(lo, hi) = std::minmax(
          {lo, op(Real{x.lo}, Real{y.hi}), op(Real{x.hi}, Real{y.lo}), op(Real{x.hi}, Real{y.hi})});
    bool special = !std::isfinite(lo) || (lo == 0 && hi == 0);
    result.join(special ? FloatSet::of(static_cast<double>(lo)) : round(lo, hi));
  };
  if (isOnePiece(a) && isOnePiece(b)) {
    include({a.lo, a.hi}, {b.lo, b.hi});
    return result;
  }
  auto right = b.pieces();
  for (Piece x : a.pieces())
    for (Piece y : right)
      include(x, y);
  return result;
}

template <typename Op>
FloatSet arithmetic(const FloatSet &a, const FloatSet &b, Precision precision, Op op) {
  // An operand that is kept in a wider type may lie halfway between two values of the element type.
  // The other operand then decides the rounding, even if it is too small to show in a `Real`.
  auto isWide = [&](const FloatSet &x) {
    return x.hasInterval() &&
           (roundTo(x.lo, precision.element) != x.lo || roundTo(x.hi, precision.element) != x.hi);
  };
  Real slack = !precision.tosa && (isWide(a) || isWide(b)) ? LDBL_EPSILON : 0;
  FloatSet result = combine(precision.flush(a), precision.flush(b), op, [&](Real lo, Real hi) {
    return rounded(lo - std::abs(lo) * slack, hi + std::abs(hi) * slack, precision);
  });
  // TOSA's reference check takes a zero of either sign.
  return precision.tosa ? result.withEitherZero() : result;
}

/// `end` moved outwards, to where rounding it to `element` or to f32 lands.
Real roundedOutwards(Real end, Real direction, Element element) {
  Real outermost = end;
  for (Element type : {element, std::max(element, Element::F32)})
    if (double near = roundTo(end, type);
        std::isfinite(near) && near != 0 && (near - outermost) * direction > 0)
      outermost = near;
  return outermost;
}

} // namespace

FloatSet rounded(Real lo, Real hi, Precision precision) {
  Element element = precision.element;
  double nearLo = roundTo(lo, element);
  if (lo == hi && nearLo == lo)
    return precision.flush(FloatSet::of(nearLo));
  if (precision.tosa)
    return bounded(lo - ulpAt(lo, element) / 2, hi + ulpAt(hi, element) / 2, precision);

  // An 8-bit op may be done in either 16-bit type, and so be rounded twice.
  if (bitWidth(element) == 8) {
    lo = std::min(roundedOutwards(lo, -1, Element::F16), roundedOutwards(lo, -1, Element::BF16));
    hi = std::max(roundedOutwards(hi, 1, Element::F16), roundedOutwards(hi, 1, Element::BF16));
    nearLo = roundTo(lo, element);
  }
  double nearHi = roundTo(hi, element);
  FloatSet result = FloatSet::only(FloatSet::of(nearLo).specials | FloatSet::of(nearHi).specials);
  if (lo < 0 && hi > 0)
    result.specials |= FloatSet::Zeros;
  // No wider type can hold what overflows or underflows an f64.
  if (element != Element::F64 || nearLo != nearHi || result.empty())
    result.addInterval(roundedOutwards(lo, -1, element), roundedOutwards(hi, 1, element));
  return result;
}

FloatSet bounded(Real lo, Real hi, Precision precision) {
  const FloatFormat &format = formatOf(precision.element);
  FloatSet result;
  if (precision.element != Element::F64 || (lo <= format.max && hi >= -format.max))
    result.addInterval(lo, hi);
  if (hi > format.max)
    result.specials |= FloatSet::PosInf;
  if (lo < -format.max)
    result.specials |= FloatSet::NegInf;
  if (precision.tosa ? lo < format.minNormal && hi > -format.minNormal : lo <= 0 && hi >= 0)
    result.specials |= FloatSet::Zeros;
  return result;
}

FloatSet add(const FloatSet &a, const FloatSet &b, Precision precision) {
  FloatSet sum = arithmetic(a, b, precision, std::plus<>());
  if (a.hasFinite() && b.hasFinite() && (a.mayExceedDouble() || b.mayExceedDouble()))
    sum.join(bounded(-DBL_MAX, DBL_MAX, precision));
  return sum;
}
FloatSet subtract(const FloatSet &a, const FloatSet &b, Precision precision) {
  return arithmetic(a, b, precision, std::minus<>());
}
FloatSet multiply(const FloatSet &a, const FloatSet &b, Precision precision) {
  FloatSet product = arithmetic(a, b, precision, std::multiplies<>());
  // Fused into a sum, even an f64 product does not overflow or vanish by itself.
  if (precision.element == Element::F64 && product.has(FloatSet::Infinities | FloatSet::Zeros))
    product.join(exactProduct(a, b));
  return product;
}
FloatSet divide(const FloatSet &a, const FloatSet &b, Precision precision) {
  return arithmetic(a, b, precision, std::divides<>());
}

FloatSet exactProduct(const FloatSet &a, const FloatSet &b) {
  return combine(a, b, std::multiplies<>(), [](Real lo, Real hi) {
    FloatSet product;
    product.addInterval(lo, hi);
    return product;
  });
}

FloatSet absolute(const FloatSet &x) {
  FloatSet result;
  for (Piece piece : x.pieces()) {
    result.join(FloatSet::of(std::abs(piece.lo)));
    result.join(FloatSet::of(std::abs(piece.hi)));
  }
  return result;
}

FloatSet maximum(const FloatSet &a, const FloatSet &b, NanMode mode, bool zerosOrdered) {
  if (isOnePiece(a) && isOnePiece(b))
    return {std::max(a.lo, b.lo), std::max(a.hi, b.hi), 0};
  FloatSet result;
  auto include = [&](double lo, double hi) {
    result.join(FloatSet::of(lo));
    result.join(FloatSet::of(hi));
  };
  auto right = b.pieces();
  for (Piece x : a.pieces())
    for (Piece y : right) {
      if (std::isnan(x.lo) || std::isnan(y.lo)) {
        Piece kept = std::isnan(x.lo) == (mode == NanMode::Propagate) ? x : y;
        include(kept.lo, kept.hi);
      } else if (x.lo != 0 || y.lo != 0) {
        include(std::max(x.lo, y.lo), std::max(x.hi, y.hi));
      } else if (zerosOrdered) {
        result.join(FloatSet::of(x.lo + y.lo));
      } else {
        include(x.lo, y.lo);
      }
    }
  return result;
}

FloatSet minimum(const FloatSet &a, const FloatSet &b, NanMode mode, bool zerosOrdered) {
  return maximum(a.negated(), b.negated(), mode, zerosOrdered).negated();
}

unsigned possibleOrderings(const FloatSet &a, const FloatSet &b) {
  unsigned orderings = a.has(FloatSet::NaN) || b.has(FloatSet::NaN) ? Unordered : 0;
  auto right = b.pieces();
  for (Piece x : a.pieces())
    for (Piece y : right)
      orderings |= (x.lo < y.hi ? Less : 0) | (x.hi > y.lo ? Greater : 0) |
                   (x.lo <= y.hi && y.lo <= x.hi ? Equal : 0);
  return orderings;
}

IntRange compare(const FloatSet &a, const FloatSet &b, unsigned orderings) {
  unsigned possible = possibleOrderings(a, b);
  return IntRange::truth((possible & orderings) != 0, (possible & ~orderings) != 0);
}

FloatSet mapExactly(const FloatSet &x, llvm::function_ref<double(double)> function) {
  FloatSet result;
  for (Piece piece : x.pieces()) {
    double lo = function(piece.lo);
    double hi = function(piece.hi);
    result.join(FloatSet::of(lo));
    result.join(FloatSet::of(hi));
    if (lo < hi)
      result.addInterval(lo, hi);
  }
  return result;
}

FloatSet fromIntegers(WideRange range, Precision precision) {
  FloatSet result;
  if (range.lo <= 0 && range.hi >= 0)
    result.specials = FloatSet::PosZero;
  if (range.lo < 0)
    result.join(rounded(static_cast<Real>(range.lo),
                        static_cast<Real>(std::min<Wide>(range.hi, -1)), precision));
  if (range.hi > 0)
    result.join(rounded(static_cast<Real>(std::max<Wide>(range.lo, 1)), static_cast<Real>(range.hi),
                        precision));
  return result;
}

WideRange toIntegers(const FloatSet &x, double (*round)(double)) {
  require(!x.has(FloatSet::NaN), "NaN cast to an integer");
  double lo = HUGE_VAL;
  double hi = -HUGE_VAL;
  for (Piece piece : x.pieces()) {
    lo = std::min(lo, piece.lo);
    hi = std::max(hi, piece.hi);
  }
  auto whole = [&](double value) {
    return static_cast<Wide>(std::clamp(round(value), -0x1p100, 0x1p100));
  };
  return {whole(lo), whole(hi)};
}

} // namespace plumb
