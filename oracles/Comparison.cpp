#include "oracles/Comparison.h"

#include "oracles/FloatFunctions.h"

namespace plumb {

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
