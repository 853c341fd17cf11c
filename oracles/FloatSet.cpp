#include "oracles/FloatSet.h"

#include "llvm/ADT/StringExtras.h"

#include <bit>

namespace plumb {
namespace {

constexpr std::array<std::pair<FloatSet::Special, double>, 5> kSpecials = {
    {{FloatSet::NegInf, -HUGE_VAL},
     {FloatSet::NegZero, -0.0},
     {FloatSet::PosZero, 0.0},
     {FloatSet::PosInf, HUGE_VAL},
     {FloatSet::NaN, NAN}}};

/// The greatest finite, nonzero double at or below `value`, or the least one.
double doubleBelow(Real value) {
  auto near = static_cast<double>(std::clamp<Real>(value, -DBL_MAX, DBL_MAX));
  // Rounding goes up half of the time, so a branch here would mostly be mispredicted. The bits of a
  // double count up with its magnitude.
  int64_t step = static_cast<int64_t>(near > value) & static_cast<int64_t>(near > -DBL_MAX);
  auto bits = std::bit_cast<int64_t>(near);
  near = std::bit_cast<double>(bits - step * ((bits >> 63) | 1));
  return near == 0 ? DBL_TRUE_MIN : near;
}

/// The least nonzero value of `element` at or above `value`.
double storedAbove(double value, Element element) {
  const FloatFormat &format = formatOf(element);
  double near = roundTo(std::max(value, -format.max), element);
  if (near < value)
    near = roundTo(near + static_cast<double>(ulpAt(value, element)), element);
  return near == 0 ? format.minSubnormal : near;
}

} // namespace

FloatSet FloatSet::of(double value) {
  if (std::isnan(value))
    return only(NaN);
  if (std::isinf(value))
    return only(value < 0 ? NegInf : PosInf);
  if (value == 0)
    return only(std::signbit(value) ? NegZero : PosZero);
  return {value, value, 0};
}

bool FloatSet::contains(double value) const {
  FloatSet one = of(value);
  return one.hasInterval() ? lo <= value && value <= hi : has(one.specials);
}

SmallVector<Piece, 7> FloatSet::pieces() const {
  SmallVector<Piece, 7> result;
  if (lo < 0)
    result.push_back({lo, std::min(hi, -DBL_TRUE_MIN)});
  if (hi > 0)
    result.push_back({std::max(lo, DBL_TRUE_MIN), hi});
  if (specials != 0)
    for (auto [special, value] : kSpecials)
      if (has(special))
        result.push_back({value, value});
  return result;
}

void FloatSet::join(const FloatSet &other) {
  lo = std::min(lo, other.lo);
  hi = std::max(hi, other.hi);
  specials |= other.specials;
}

void FloatSet::addInterval(Real from, Real to) {
  if (from == 0 && to == 0)
    return;
  lo = std::min(lo, doubleBelow(from));
  hi = std::max(hi, -doubleBelow(-to));
}

FloatSet FloatSet::negated() const {
  unsigned swapped = (specials & (NegInf | NegZero)) << 1U | (specials & (PosInf | PosZero)) >> 1U;
  return {-hi, -lo, static_cast<uint8_t>(swapped | (specials & NaN))};
}

FloatSet FloatSet::withEitherZero() const {
  return {lo, hi, static_cast<uint8_t>(has(Zeros) ? specials | Zeros : specials)};
}

FloatSet FloatSet::flushed(Element element) const {
  double normal = formatOf(element).minNormal;
  FloatSet result = *this;
  if (hi > 0 && lo < normal)
    result.specials |= PosZero;
  if (lo < 0 && hi > -normal)
    result.specials |= NegZero;
  return result;
}

FloatSet FloatSet::storedAs(Element element) const {
  const FloatFormat &format = formatOf(element);
  FloatSet stored = only(specials);
  auto replace = [&](unsigned lacking, unsigned instead) {
    if (has(lacking))
      stored.specials = (stored.specials & ~lacking) | instead;
  };
  if (!format.hasInfinity)
    replace(Infinities, NaN);
  if (!format.hasNegativeZero)
    replace(NegZero, PosZero);
  if (hasInterval())
    if (FloatSet finite{storedAbove(lo, element), -storedAbove(-hi, element), 0};
        finite.hasInterval())
      stored.join(finite);
  return stored;
}

std::string FloatSet::text(Element element) const {
  FloatSet stored = storedAs(element);
  if (stored == anything().storedAs(element))
    return "anything";
  auto spell = [&](double value) { return Number::ofFloat(value, element).readable(); };
  std::vector<std::string> parts;
  if (stored.hasInterval())
    parts.push_back(stored.lo == stored.hi ? spell(stored.lo)
                                           : spell(stored.lo) + " to " + spell(stored.hi));
  for (auto [special, value] : kSpecials)
    if (stored.has(special))
      parts.push_back(spell(value));
  return llvm::join(parts, " or ");
}

} // namespace plumb
