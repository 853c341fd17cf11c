#include "oracles/Comparison.h"

#include "oracles/FloatFunctions.h"

#include <bit>

namespace plumb {
namespace {

bool isTight(const FloatSet &set, Element element) {
  // The two zeros are one value here; `zero-sign` tells them apart.
  if (!set.hasInterval())
    return set.isWithin(FloatSet::Zeros) || std::has_single_bit(set.specials);
  // Where subnormals may be flushed, they are one value with zero.
  if (set.has(FloatSet::Zeros) && !set.has(~FloatSet::Zeros) &&
      set.magnitude() <= formatOf(element).minNormal && bitWidth(element) > 8)
    return true;
  double share = bitWidth(element) == 8 ? 0.5 : bitWidth(element) == 16 ? 0.1 : 0.01;
  return set.specials == 0 && set.hi - set.lo <= share * set.magnitude();
}

bool isTight(IntRange range, Element element) {
  auto lo = static_cast<Real>(range.lo);
  auto hi = static_cast<Real>(range.hi);
  // Rounding may put a small whole number on either side.
  return hi - lo <= (element == Element::I1 ? 0 : std::max(1.0L, std::abs(hi) / 100));
}

} // namespace

void Tightness::count(const SetTensor &expected) {
  if (!isFloat(expected.element))
    return;
  for (const AcceptableSet &set : expected.sets) {
    ++compared;
    tight += isTight(set.floats().storedAs(expected.element), expected.element) ? 1 : 0;
    nan += set.floats().isWithin(FloatSet::NaN) ? 1 : 0;
  }
}

void Telling::count(const SetTensor &expected) {
  for (const AcceptableSet &set : expected.sets) {
    if (set.isUninitialised() || set.poison() == Poison::Yes) {
      ++open;
      continue;
    }
    if (set.holdsFloats() && set.floats().isWithin(FloatSet::NaN)) {
      ++nan;
      continue;
    }
    ++numbers;
    FloatSet stored = set.holdsFloats() ? set.floats().storedAs(expected.element) : FloatSet();
    if (!(set.holdsFloats() ? isTight(stored, expected.element)
                            : isTight(set.ints(), expected.element)))
      continue;
    ++tight;
    bool isOrdinary = set.holdsFloats()
                          ? stored.hasInterval() && !stored.contains(1) && !stored.contains(-1)
                          : set.ints().lo > 1 || set.ints().hi < -1;
    ordinary += isOrdinary ? 1 : 0;
  }
}

double Telling::tightShare() const {
  return numbers == 0 ? 1 : static_cast<double>(tight) / static_cast<double>(numbers);
}

Telling &Telling::operator+=(const Telling &other) {
  nan += other.nan;
  open += other.open;
  numbers += other.numbers;
  tight += other.tight;
  ordinary += other.ordinary;
  return *this;
}

Tightness &Tightness::operator+=(const Tightness &other) {
  compared += other.compared;
  tight += other.tight;
  nan += other.nan;
  return *this;
}

bool overlap(const AcceptableSet &a, const AcceptableSet &b, Element element) {
  if (isComplex(element))
    return overlap(a.part(0), b.part(0), partOf(element)) &&
           overlap(a.part(1), b.part(1), partOf(element));
  if (!isFloat(element))
    return a.ints().lo <= b.ints().hi && b.ints().lo <= a.ints().hi;
  if (a == b || a.contains(b.representative(element)) || b.contains(a.representative(element)))
    return true;
  FloatSet x = allowForFormat(a, element).floats().storedAs(element);
  FloatSet y = allowForFormat(b, element).floats().storedAs(element);
  return (x.specials & y.specials) != 0 ||
         (x.hasInterval() && y.hasInterval() && x.lo <= y.hi && y.lo <= x.hi);
}

bool includes(const AcceptableSet &whole, const AcceptableSet &part) {
  if (!part.holdsFloats())
    return whole.ints().lo <= part.ints().lo && part.ints().hi <= whole.ints().hi;
  FloatSet both = whole.floats();
  both.join(part.floats());
  return both == whole.floats();
}

Verdict compareElement(const AcceptableSet &expected, Number actual) {
  if (expected.contains(actual) || allowForFormat(expected, actual.element).contains(actual))
    return Verdict::Pass;
  bool otherZero =
      isFloat(actual.element) && actual.asFloat() == 0 && expected.floats().has(FloatSet::Zeros);
  return otherZero ? Verdict::ZeroSign : Verdict::WrongResult;
}

Mismatch compareResult(const SetTensor &expected, const Tensor &actual) {
  if (expected.shape != actual.shape)
    return {Verdict::WrongResult, std::nullopt};
  Mismatch worst;
  for (size_t i = 0; i < actual.size() && worst.verdict != Verdict::WrongResult; ++i)
    if (Verdict verdict = compareElement(expected.sets[i], actual.at(i));
        verdict != Verdict::Pass && verdict != worst.verdict)
      worst = {verdict, i};
  return worst;
}

} // namespace plumb
