#include "properties/Properties.h"

#include "edits/Shrinks.h"
#include "reports/Explanation.h"

namespace plumb {
namespace {

rc::Seq<Case> shrinksOf(const Case &testCase, bool keepsSteps) {
  std::vector<Case> smaller;
  for (Shrinker shrinker : kShrinkers)
    shrinker(testCase, [&](Edit edit) {
      if (std::optional<Case> edited = applyEdit(testCase, edit);
          edited && (!keepsSteps || edited->steps == testCase.steps))
        smaller.push_back(std::move(*edited));
    });
  return rc::seq::fromContainer(std::move(smaller));
}

} // namespace

void showValue(const Case &testCase, std::ostream &out) { out << sharedJudge().format(testCase); }

rc::Gen<Case> generatedCases(GeneratorOptions options) {
  return [options = std::move(options)](const rc::Random &random, int /*size*/) {
    uint64_t seed = rc::Random(random).next();
    std::optional<Case> drawn = generateCase(seed, seed >> 32, options);
    if (!drawn)
      RC_FAIL("the subject leaves no program to generate");
    // Fewer of a user's own steps would be no smaller a test of them.
    return rc::shrinkable::shrinkRecur(
        std::move(*drawn), [keepsSteps = options.pipeline.has_value()](const Case &testCase) {
          return shrinksOf(testCase, keepsSteps);
        });
  };
}

Sorted assertNothingNew(const Case &testCase) {
  Sorted sorted = sharedRig().sort(testCase);
  for (const std::shared_ptr<Bug> &bug : sorted.bugs)
    if (bug->isNew())
      RC_FAIL(bug->finding.signature + "\n" + explain(*bug->judge, bug->finding));
  return sorted;
}

void assertAgreesWithOracle(const Case &testCase) {
  bool wasCompared = assertNothingNew(testCase).wasCompared;
  RC_PRE(wasCompared);
}

std::vector<Run> resultsOf(const Case &testCase) {
  Sorted sorted = assertNothingNew(testCase);
  RC_PRE(sorted.bugs.empty() && sorted.judgement->runsCompared == testCase.runs.size());
  return sorted.judgement->actual;
}

} // namespace plumb
