#include "oracles/Reductions.h"

#include "oracles/VulkanPrecision.h"

#include "llvm/ADT/STLExtras.h"

#include <Eigen/Core>

namespace plumb {
namespace {

using Column = Eigen::Array<Real, Eigen::Dynamic, 1>;

/// The least and greatest finite member of each term; 0 where it has none.
struct FiniteEnds {
  Column lo, hi;

  explicit FiniteEnds(ArrayRef<AcceptableSet> terms) : lo(terms.size()), hi(terms.size()) {
    for (Eigen::Index i = 0; i < lo.size(); ++i) {
      const FloatSet &term = terms[i].floats();
      lo[i] = term.hasFinite() ? term.finiteLo() : 0;
      hi[i] = term.hasFinite() ? term.finiteHi() : 0;
    }
  }
  auto magnitudes() const { return hi.max(-lo); }
};

template <typename Predicate>
bool anyTerm(ArrayRef<AcceptableSet> terms, Predicate predicate) {
  return llvm::any_of(terms, [&](const AcceptableSet &term) { return predicate(term.floats()); });
}

bool anyHas(ArrayRef<AcceptableSet> terms, unsigned mask) {
  return anyTerm(terms, [&](const FloatSet &term) { return term.has(mask); });
}

bool anyIsWithin(ArrayRef<AcceptableSet> terms, unsigned mask) {
  return anyTerm(terms, [&](const FloatSet &term) { return term.isWithin(mask); });
}

AcceptableSet fromAll(AcceptableSet result, ArrayRef<AcceptableSet> terms) {
  for (const AcceptableSet &term : terms)
    result = result.from(term);
  return result;
}

/// Adds NaN and the infinities to the finite results of a sum. `overflows`
/// holds the infinities that a partial sum may reach.
FloatSet withNonFiniteSums(FloatSet finite, ArrayRef<AcceptableSet> terms, unsigned overflows) {
  using enum FloatSet::Special;
  FloatSet result = anyIsWithin(terms, NaN | Infinities) ? FloatSet() : finite;
  bool up = (overflows & PosInf) != 0 || anyHas(terms, PosInf);
  bool down = (overflows & NegInf) != 0 || anyHas(terms, NegInf);
  if (up && !anyIsWithin(terms, NaN | NegInf))
    result.specials |= PosInf;
  if (down && !anyIsWithin(terms, NaN | PosInf))
    result.specials |= NegInf;
  if ((up && down) || anyHas(terms, NaN))
    result.specials |= NaN;
  return result;
}

/// Whether no order rounds: each term is one value, and all are whole multiples
/// of a unit in which the sum of magnitudes fits the type.
bool sumsExactly(const FiniteEnds &ends, Real magnitudes, Element element) {
  Real unit = ulpAt(magnitudes, element);
  return (ends.lo == ends.hi).all() && ((ends.lo / unit).rint() * unit == ends.lo).all();
}

FloatSet sumInAnyOrder(Element element, ArrayRef<AcceptableSet> terms) {
  const FloatFormat &format = formatOf(element);
  FiniteEnds ends(terms);
  Real magnitudes = ends.magnitudes().sum();
  auto additions =
      static_cast<Real>(std::max<Eigen::Index>((ends.magnitudes() > 0).count() - 1, 0));
  // n additions, in any order, err by at most n u times the sum of magnitudes.
  // The reference's own roundings count too, and a fused product may underflow.
  Real growth = additions * (format.epsilon / 2 + LDBL_EPSILON);
  Real error = sumsExactly(ends, magnitudes, element)
                   ? 0
                   : growth * magnitudes + additions * format.minSubnormal;
  Real lo = ends.lo.sum() - error;
  Real hi = ends.hi.sum() + error;
  // Rounding is monotonic, so terms of one sign never shrink a sum.
  if ((ends.lo >= 0).all())
    lo = std::max(lo, ends.lo.maxCoeff());
  if ((ends.hi <= 0).all())
    hi = std::min(hi, ends.hi.minCoeff());
  FloatSet finite = bounded(lo, hi, {element});
  if (anyTerm(terms, std::mem_fn(&FloatSet::mayExceedDouble)))
    finite = bounded(-DBL_MAX, DBL_MAX, {element});
  // Opposite terms cancel to +0.0, and a split sum may start from it.
  if (error == 0 && (ends.lo == ends.hi).all() &&
      anyTerm(terms, [](const FloatSet &term) { return !term.has(FloatSet::NegZero); }))
    finite.specials &= ~FloatSet::NegZero;

  unsigned overflows = (ends.hi.max(0).sum() * (1 + growth) > format.max ? FloatSet::PosInf : 0) |
                       (ends.lo.min(0).sum() * (1 + growth) < -format.max ? FloatSet::NegInf : 0);
  return withNonFiniteSums(finite, terms, overflows);
}

/// The magnitudes that a product may have, as a set of positive values.
FloatSet productMagnitudes(Precision precision, ArrayRef<AcceptableSet> factors) {
  using enum FloatSet::Special;
  const FloatFormat &format = formatOf(precision.element);
  Column least(factors.size());
  Column most(factors.size());
  for (Eigen::Index i = 0; i < least.size(); ++i) {
    FloatSet magnitude = absolute(factors[i].floats());
    least[i] = magnitude.hasInterval() ? magnitude.lo : 1;
    most[i] = magnitude.hasInterval() ? magnitude.hi : 1;
  }
  // TOSA allows a rounding for every factor; multiplying by 1 needs none.
  auto roundings = precision.tosa
                       ? least.size()
                       : std::max<Eigen::Index>((least != 1 || most != 1).count() - 1, 0);
  Real growth = std::pow(1 + Real{format.epsilon} / 2 + LDBL_EPSILON, static_cast<Real>(roundings));
  Real peak = most.max(1).prod() * growth;
  bool overflows = peak > format.max;
  bool underflows = least.min(1).prod() / growth < format.minNormal;
  bool mayBeZero = underflows || anyHas(factors, Zeros);
  bool mayBeInfinite = overflows || anyHas(factors, Infinities);

  FloatSet result;
  if (!anyTerm(factors, [](const FloatSet &factor) { return !factor.hasInterval(); })) {
    // An underflow errs by a subnormal, which the larger factors then magnify.
    Real slack = underflows ? static_cast<Real>(least.size()) * format.minSubnormal * peak : 0;
    Real lo = least.prod() * (2 - growth) - slack;
    result.addInterval(lo > 0 ? lo : 0, most.prod() * growth + slack);
  }
  if (mayBeZero && !anyIsWithin(factors, NaN | Infinities))
    result.specials |= PosZero;
  if (mayBeInfinite && !anyIsWithin(factors, NaN | Zeros))
    result.specials |= PosInf;
  if ((mayBeZero && mayBeInfinite) || anyHas(factors, NaN))
    result.specials |= NaN;
  return result;
}

FloatSet productInAnyOrder(Precision precision, ArrayRef<AcceptableSet> factors) {
  FloatSet result = productMagnitudes(precision, factors);
  for (const AcceptableSet &factor : factors) {
    const FloatSet &set = factor.floats();
    if (set.lo >= 0 && !set.has(FloatSet::NegZero | FloatSet::NegInf))
      continue;
    FloatSet positive = result;
    result = result.negated();
    if (set.hi > 0 || set.has(FloatSet::PosZero | FloatSet::PosInf))
      result.join(positive);
  }
  return result;
}

IntRange combineIntegers(Combiner combiner, Element element, IntRange a, IntRange b) {
  switch (combiner) {
  case Combiner::AddI:
    return wrapped(asSigned(a) + asSigned(b), element);
  case Combiner::MulI:
    return wrapped(asSigned(a) * asSigned(b), element);
  case Combiner::AndI:
    return eachPair(a, b, element, std::bit_and<>());
  case Combiner::OrI:
    return eachPair(a, b, element, std::bit_or<>());
  case Combiner::XorI:
    return eachPair(a, b, element, std::bit_xor<>());
  case Combiner::MaxSI:
    return wrapped(maximum(asSigned(a), asSigned(b)), element);
  case Combiner::MinSI:
    return wrapped(minimum(asSigned(a), asSigned(b)), element);
  case Combiner::MaxUI:
    return wrapped(maximum(asUnsigned(a, element), asUnsigned(b, element)), element);
  default:
    return wrapped(minimum(asUnsigned(a, element), asUnsigned(b, element)), element);
  }
}

} // namespace

AcceptableSet combine(Combiner combiner, Element element, const AcceptableSet &a,
                      const AcceptableSet &b) {
  if (a.mayBePoison() || b.mayBePoison())
    return AcceptableSet::poisoned(element, poisonOf(a, b));
  switch (combiner) {
  case Combiner::AddF:
    return add(a.floats(), b.floats(), {element});
  case Combiner::MulF:
    return multiply(a.floats(), b.floats(), {element});
  case Combiner::MaximumF:
    return maximum(a.floats(), b.floats(), NanMode::Propagate, /*zerosOrdered=*/true);
  case Combiner::MinimumF:
    return minimum(a.floats(), b.floats(), NanMode::Propagate, /*zerosOrdered=*/true);
  case Combiner::MaxNumF:
    return maximum(a.floats(), b.floats(), NanMode::Ignore, /*zerosOrdered=*/false);
  case Combiner::MinNumF:
    return minimum(a.floats(), b.floats(), NanMode::Ignore, /*zerosOrdered=*/false);
  default:
    return combineIntegers(combiner, element, a.ints(), b.ints());
  }
}

AcceptableSet reduceInAnyOrder(Combiner combiner, Element element, ArrayRef<AcceptableSet> terms,
                               Target target) {
  if (Poison poison = poisonOf(terms); poison != Poison::No)
    return AcceptableSet::poisoned(element, poison);
  if (isComplex(element)) {
    auto reducePart = [&](size_t which) {
      std::vector<AcceptableSet> parts;
      for (const AcceptableSet &term : terms)
        parts.push_back(term.part(which));
      return reduceInAnyOrder(combiner, partOf(element), parts, target).floats();
    };
    return fromAll(ComplexSet{reducePart(0), reducePart(1)}, terms);
  }
  if (combiner == Combiner::AddF && target == Target::Vulkan)
    return allowFlushedSums(sumInAnyOrder(element, terms), element, terms);
  if (combiner == Combiner::AddF)
    return fromAll(sumInAnyOrder(element, terms), terms);
  if (combiner == Combiner::MulF)
    return fromAll(productInAnyOrder({element}, terms), terms);
  // The others are associative.
  AcceptableSet result = terms.front();
  for (const AcceptableSet &term : terms.drop_front())
    result = combine(combiner, element, result, term);
  return fromAll(result, terms);
}

AcceptableSet sumInAnyOrder(Element element, const AcceptableSet &start, const DotProduct &dot,
                            int roundings) {
  if (start.mayBePoison() || dot.poison != Poison::No)
    return AcceptableSet::poisoned(element,
                                   poisonOf(start, AcceptableSet::poisoned(element, dot.poison)))
        .from(start);
  if (isInteger(element))
    return AcceptableSet(wrapped(asSigned(start.ints()) + dot.integers, element)).from(start);

  const FloatFormat &format = formatOf(element);
  SmallVector<AcceptableSet, 5> others = {start};
  others.append(dot.aside);
  Real lo = dot.lo;
  Real hi = dot.hi;
  Real magnitudes = dot.magnitudes;
  for (const AcceptableSet &term : others)
    if (const FloatSet &set = term.floats(); set.hasFinite()) {
      lo += set.finiteLo();
      hi += set.finiteHi();
      magnitudes += set.magnitude();
    }
  Real ulp = ulpAt(magnitudes, element);
  bool isExact = dot.unit >= ulp && lo == hi && dot.aside.empty() && std::fmod(lo, ulp) == 0;
  // A term's own rounding enlarges what the additions err by, and may be done twice, through f32.
  Real u = format.epsilon / 2 + (bitWidth(element) < 32 ? FLT_EPSILON : LDBL_EPSILON);
  auto additions = static_cast<Real>(dot.nonZero);
  Real growth = additions * u * (1 + roundings * u) + roundings * u;
  Real error = isExact ? 0 : growth * magnitudes + (2 * additions + 1) * format.minSubnormal;
  // Rounding is monotonic, so terms of one sign never make a sum change its own.
  Real least =
      dot.isPositive && dot.aside.empty() && start.floats().finiteLo() >= 0 ? 0 : -HUGE_VALL;
  FloatSet finite = anyTerm(others, std::mem_fn(&FloatSet::mayExceedDouble))
                        ? bounded(-DBL_MAX, DBL_MAX, {element})
                        : bounded(std::max(lo - error, least), hi + error, {element});
  if (isExact && (magnitudes > 0 || !start.floats().has(FloatSet::NegZero)))
    finite.specials &= ~FloatSet::NegZero;
  // The positive terms add up to (magnitudes + sum) / 2.
  unsigned overflows = ((magnitudes + hi) / 2 * (1 + growth) > format.max ? FloatSet::PosInf : 0) |
                       ((magnitudes - lo) / 2 * (1 + growth) > format.max ? FloatSet::NegInf : 0);
  return fromAll(withNonFiniteSums(finite, others, overflows), others);
}

void TosaDotProduct::addProducts(const DotProduct &dot, double boundFactor) {
  Real normal = formatOf(input).minNormal;
  FloatSet sum = FloatSet::only(dot.lo <= 0 && dot.hi >= 0 ? FloatSet::Zeros : 0);
  sum.addInterval(dot.lo, dot.hi);
  terms.push_back(sum);
  terms.append(dot.aside);
  products += dot.terms;
  Real weights = dot.rightMagnitudes + static_cast<Real>(dot.terms) * normal;
  if (!dot.aside.empty() || std::isinf(boundFactor))
    bound = HUGE_VALL;
  else if (boundFactor > 0)
    bound += std::max<Real>(boundFactor, normal) * weights;
  else
    bound += dot.magnitudes + normal * (dot.leftMagnitudes + weights);
}

void TosaDotProduct::add(const FloatSet &a, const FloatSet &b, double boundFactor,
                         bool isOptional) {
  double normal = formatOf(input).minNormal;
  ++products;
  bound += Real{std::max({a.magnitude(), normal, boundFactor})} * std::max(b.magnitude(), normal);
  auto isPlainPoint = [&](const FloatSet &x) {
    return x.isWithin(FloatSet::Zeros) ||
           (x.lo == x.hi && x.specials == 0 && std::abs(x.lo) >= normal);
  };
  // Most factors are inputs or constants.
  if (isPlainPoint(a) && isPlainPoint(b) && (!isOptional || !a.hasInterval())) {
    points += a.hasInterval() && b.hasInterval() ? Real{a.lo} * b.lo : 0;
    return;
  }
  FloatSet product = exactProduct(a.flushed(input), b.flushed(input));
  if (isOptional)
    product.join(FloatSet::of(0));
  terms.push_back(product);
  if (a.has(FloatSet::Infinities) || b.has(FloatSet::Infinities))
    bound = HUGE_VALL;
}

void TosaDotProduct::addProduct(const FloatSet &a, const FloatSet &b, double boundFactor) {
  add(a, b, boundFactor, /*isOptional=*/false);
}

void TosaDotProduct::addOptionalProduct(const FloatSet &a, const FloatSet &b, double boundFactor) {
  add(a, b, boundFactor, /*isOptional=*/true);
}

FloatSet TosaDotProduct::total() const {
  const FloatFormat &format = formatOf(result);
  if (FloatSet nan = FloatSet::only(FloatSet::NaN);
      withNonFiniteSums(FloatSet::of(1), terms, 0) == nan)
    return nan;
  double extraBits = formatOf(accumulator).fractionBits - format.fractionBits;
  auto count = static_cast<double>(products);
  Real k = (extraBits == 0 ? count : std::ceil(count / std::exp2(extraBits / 2))) + 1;
  if (bound * (1 + k * format.epsilon) > format.max)
    return FloatSet::anything();
  Real hi = 2 * k * std::max<Real>(bound * format.epsilon / 2, format.minNormal);
  Real lo = points - hi;
  hi += points;
  for (const AcceptableSet &term : terms)
    if (term.floats().hasFinite()) {
      lo += term.floats().finiteLo();
      hi += term.floats().finiteHi();
    }
  return withNonFiniteSums(bounded(lo, hi, {result, true}), terms, 0);
}

FloatSet tosaProduct(Element element, ArrayRef<AcceptableSet> factors) {
  SmallVector<AcceptableSet, 16> flushed;
  for (const AcceptableSet &factor : factors)
    flushed.push_back(factor.floats().flushed(element));
  FloatSet product = productInAnyOrder({element, true}, flushed);
  // The bound is relative to at least the smallest normal.
  const FloatFormat &format = formatOf(element);
  if (product.hasFinite() && product.finiteLo() < format.minNormal &&
      product.finiteHi() > -format.minNormal) {
    Real error = format.minNormal *
                 (std::pow(1 + Real{format.epsilon} / 2, static_cast<Real>(factors.size())) - 1);
    product.join(bounded(product.finiteLo() - error, product.finiteHi() + error, {element, true}));
  }
  return product;
}

} // namespace plumb
