#include "properties/Properties.h"

#include "triage/Explanation.h"
#include "triage/Shrinks.h"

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

std::string newFailureIn(const Case &testCase) {
  return newFailureIn(sharedRig().triage->judgeQuickly(testCase));
}

std::string newFailureIn(Judgement judgement) {
  for (const Bug *bug : sharedRig().triage->process(std::move(judgement)))
    if (!bug->known)
      return bug->finding.signature + "\n" + explain(bug->finding.judgement());
  return "";
}

std::vector<Run> resultsOf(const Case &testCase) {
  Judgement judgement = sharedJudge().judge(testCase);
  if (isFinding(judgement.verdict)) {
    RC_ASSERT(newFailureIn(testCase) == "");
    RC_DISCARD("a known bug");
  }
  RC_PRE(judgement.runsCompared == testCase.runs.size());
  return judgement.actual;
}

} // namespace plumb
