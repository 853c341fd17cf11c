#include "oracles/IntRange.h"

#include "oracles/Refusal.h"

namespace plumb {
namespace {

/// Covers an uncertain comparison, rounding or argmax, and stays cheap.
constexpr int64_t kMostEnumerated = 8;

Wide modulusOf(Element element) { return Wide{1} << bitWidth(element); }

int64_t wrap(Wide value, Element element) {
  return Number::ofInt(static_cast<int64_t>(value), element).asInt();
}

bool isEnumerable(IntRange range) { return Wide{range.hi} - range.lo < kMostEnumerated; }

SmallVector<int64_t, kMostEnumerated> samplesOf(IntRange range) {
  SmallVector<int64_t, kMostEnumerated> samples = {range.hi};
  if (isEnumerable(range)) {
    for (int64_t value = range.lo; value < range.hi; ++value)
      samples.push_back(value);
    return samples;
  }
  for (int64_t value : {range.lo, int64_t{-1}, int64_t{0}})
    if (range.contains(value))
      samples.push_back(value);
  return samples;
}

} // namespace

std::string IntRange::text(Element element) const {
  // Read as unsigned, such a range is the two ends of the type.
  if (element.kind == Element::Kind::Unsigned && lo < 0 && hi >= 0)
    return *this == anything(element)
               ? "anything"
               : IntRange{0, hi}.text(element) + " or " + IntRange{lo, -1}.text(element);
  std::string from = Number::ofInt(lo, element).readable();
  return isExact() ? from
                   : from + (element == Element::I1 ? " or " : " to ") +
                         Number::ofInt(hi, element).readable();
}

Wide asUnsigned(int64_t value, Element element) { return Number::ofInt(value, element).bits; }

WideRange asUnsigned(IntRange range, Element element) {
  if (range.lo < 0 && range.hi >= 0)
    return {0, modulusOf(element) - 1};
  return {asUnsigned(range.lo, element), asUnsigned(range.hi, element)};
}

WideRange operator+(WideRange a, WideRange b) { return {a.lo + b.lo, a.hi + b.hi}; }
WideRange operator-(WideRange a, WideRange b) { return {a.lo - b.hi, a.hi - b.lo}; }

WideRange operator*(WideRange a, WideRange b) {
  // Only two unsigned 64-bit factors overflow, and their product is then far past any type.
  auto times = [](Wide x, Wide y) {
    Wide product = 0;
    return __builtin_mul_overflow(x, y, &product) ? Wide{1} << 126 : product;
  };
  auto [lo, hi] =
      std::minmax({times(a.lo, b.lo), times(a.lo, b.hi), times(a.hi, b.lo), times(a.hi, b.hi)});
  return {lo, hi};
}

WideRange maximum(WideRange a, WideRange b) { return {std::max(a.lo, b.lo), std::max(a.hi, b.hi)}; }
WideRange minimum(WideRange a, WideRange b) { return {std::min(a.lo, b.lo), std::min(a.hi, b.hi)}; }

WideRange absolute(WideRange range) {
  return {std::max({range.lo, -range.hi, Wide{0}}), std::max(-range.lo, range.hi)};
}

IntRange isLess(WideRange a, WideRange b) { return IntRange::truth(a.lo < b.hi, a.hi >= b.lo); }

IntRange isEqual(WideRange a, WideRange b) {
  return IntRange::truth(a.lo <= b.hi && b.lo <= a.hi, a.lo != b.hi || a.hi != b.lo);
}

IntRange wrapped(WideRange exact, Element element) {
  IntRange result{wrap(exact.lo, element), wrap(exact.hi, element)};
  return Wide{result.hi} - result.lo == exact.hi - exact.lo ? result : IntRange::anything(element);
}

IntRange saturated(WideRange exact, Element element) {
  auto clip = [&](Wide value) {
    return static_cast<int64_t>(std::clamp<Wide>(value, minSigned(element), maxSigned(element)));
  };
  return {clip(exact.lo), clip(exact.hi)};
}

IntRange checked(WideRange exact, Element element) {
  require(exact.lo >= minSigned(element) && exact.hi <= maxSigned(element), "integer overflow");
  return {static_cast<int64_t>(exact.lo), static_cast<int64_t>(exact.hi)};
}

IntRange eachPair(IntRange a, IntRange b, Element element,
                  llvm::function_ref<Wide(int64_t, int64_t)> function) {
  IntRange result = IntRange::of(wrap(function(a.lo, b.lo), element));
  if (a.isExact() && b.isExact())
    return result;
  for (int64_t x : samplesOf(a))
    for (int64_t y : samplesOf(b))
      result = result.joined(IntRange::of(wrap(function(x, y), element)));
  return isEnumerable(a) && isEnumerable(b) ? result : IntRange::anything(element);
}

} // namespace plumb
