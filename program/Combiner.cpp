#include "program/Combiner.h"

#include <array>
#include <cmath>

namespace plumb {
namespace {

constexpr std::array<std::pair<const char *, const char *>, 15> kNames = {{
    {"arith.addf", "add"},
    {"arith.mulf", "mul"},
    {"arith.maximumf", "maximumf"},
    {"arith.minimumf", "minimumf"},
    {"arith.maxnumf", "maxnumf"},
    {"arith.minnumf", "minnumf"},
    {"arith.addi", "add"},
    {"arith.muli", "mul"},
    {"arith.andi", "and"},
    {"arith.ori", "or"},
    {"arith.xori", "xor"},
    {"arith.maxsi", "maxsi"},
    {"arith.minsi", "minsi"},
    {"arith.maxui", "maxui"},
    {"arith.minui", "minui"},
}};

} // namespace

SmallVector<Combiner, 9> combinersFor(Element element) {
  SmallVector<Combiner, 9> combiners;
  for (size_t i = 0; i < kNames.size(); ++i)
    if ((static_cast<Combiner>(i) < Combiner::AddI) == isFloat(element))
      combiners.push_back(static_cast<Combiner>(i));
  return combiners;
}

StringRef arithName(Combiner combiner) { return kNames[static_cast<size_t>(combiner)].first; }
StringRef vectorKind(Combiner combiner) { return kNames[static_cast<size_t>(combiner)].second; }

std::optional<Combiner> combinerNamed(StringRef arithOp) {
  // `complex.add` is a float addition on each of the two parts.
  if (arithOp == "complex.add")
    return Combiner::AddF;
  for (size_t i = 0; i < kNames.size(); ++i)
    if (arithOp == kNames[i].first)
      return static_cast<Combiner>(i);
  return std::nullopt;
}

Number identityOf(Combiner combiner, Element element) {
  double greatest = formatOf(element).hasInfinity ? HUGE_VAL : formatOf(element).max;
  switch (combiner) {
  case Combiner::AddF:
    return Number::ofFloat(-0.0, element);
  case Combiner::MulF:
  case Combiner::MulI:
    return Number::ofWhole(1, element);
  case Combiner::MaximumF:
    return Number::ofFloat(-greatest, element);
  case Combiner::MinimumF:
    return Number::ofFloat(greatest, element);
  case Combiner::MaxNumF:
  case Combiner::MinNumF:
    return Number::ofFloat(NAN, element);
  case Combiner::AndI:
  case Combiner::MinUI:
    return Number::ofInt(-1, element);
  case Combiner::MaxSI:
    return Number::ofInt(minSigned(element), element);
  case Combiner::MinSI:
    return Number::ofInt(maxSigned(element), element);
  default:
    return Number::ofInt(0, element);
  }
}

} // namespace plumb
