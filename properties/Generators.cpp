#include "properties/Generators.h"

#include "edits/Shrinks.h"
#include "generators/Values.h"
#include "program/Printer.h"

namespace plumb {
namespace {

/// A program may have one op, and one more for each this many units of RapidCheck's size, which
/// goes up to 100.
constexpr int kSizePerOp = 3;
/// The smallest of so many programs stands in if none is small enough.
constexpr int kMostDraws = 8;
/// A limit on the length of a chain of shrinks. A drawn program needs far fewer.
constexpr size_t kMostShrinks = 300;

/// A shrinker's edits are made only once those of the shrinkers before it have all passed.
rc::Seq<Case> shrinksOf(const Case &testCase, bool keepsSteps) {
  return rc::seq::mapcat(rc::seq::fromContainer(std::vector(kShrinkers.begin(), kShrinkers.end())),
                         [=](Shrinker shrinker) {
                           auto fuel = Fuel::limitShare(kFuelShareOfShrinks);
                           std::vector<Case> smaller;
                           shrinker(testCase, [&](Edit edit) {
                             if (std::optional<Case> edited = applyEdit(testCase, edit);
                                 edited && (!keepsSteps || edited->steps == testCase.steps))
                               smaller.push_back(std::move(*edited));
                           });
                           return rc::seq::fromContainer(std::move(smaller));
                         });
}

/// `earlier` has a hash of each case on the way here. One edit may undo another.
rc::Shrinkable<Case> shrinkable(Case testCase, bool keepsSteps, std::set<size_t> earlier = {}) {
  auto hashOf = [](const Case &each) { return std::hash<std::string>()(printCase(each)); };
  return rc::shrinkable::shrink(
      [testCase = std::move(testCase)] { return testCase; },
      [=](const Case &current) {
        std::set<size_t> seen = earlier;
        seen.insert(hashOf(current));
        return rc::seq::map(
            rc::seq::filter(seen.size() < kMostShrinks ? shrinksOf(current, keepsSteps)
                                                       : rc::Seq<Case>(),
                            [=](const Case &smaller) { return !seen.contains(hashOf(smaller)); }),
            [=](Case smaller) { return shrinkable(std::move(smaller), keepsSteps, seen); });
      });
}

Case drawCase(rc::Random random, int size, const GeneratorOptions &options) {
  auto opsIn = [](const Case &each) { return std::ssize(opNames(each.function)); };
  std::optional<Case> least;
  for (int draws = 0; draws < kMostDraws && (!least || opsIn(*least) > 1 + size / kSizePerOp);
       ++draws) {
    uint64_t seed = random.next();
    std::optional<Case> drawn = generateCase(seed, seed >> 32, options);
    if (!drawn)
      RC_FAIL("the subject leaves no program to generate");
    if (!least || opsIn(*drawn) < opsIn(*least))
      least = std::move(drawn);
  }
  return std::move(*least);
}

} // namespace

rc::Gen<Case> generatedCases(GeneratorOptions options) {
  return [options = std::move(options)](const rc::Random &random, int size) {
    // A user's own pipeline is what is under test, so shrinking leaves its steps alone.
    return shrinkable(drawCase(random, size, options), /*keepsSteps=*/options.pipeline.has_value());
  };
}

rc::Gen<Number> numbers(Element element) {
  return [element](const rc::Random &source, int size) {
    Random random(rc::Random(source).next());
    Palette palette = random.chance(static_cast<double>(size) / rc::kNominalSize)
                          ? drawPalette(random)
                          : Palette::Ties;
    Number drawn =
        random.chance(0.5) ? drawSpecial(random, element) : drawNumber(random, element, palette);
    std::vector<Number> plainer = {Number::ofWhole(0, element), Number::ofWhole(1, element)};
    plainer.erase(llvm::find(plainer, drawn), plainer.end());
    return rc::shrinkable::just(
        drawn, rc::seq::map(rc::seq::fromContainer(std::move(plainer)),
                            [](Number each) { return rc::shrinkable::just(each); }));
  };
}

} // namespace plumb
