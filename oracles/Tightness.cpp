#include "oracles/Tightness.h"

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

} // namespace plumb
