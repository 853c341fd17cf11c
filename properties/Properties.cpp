#include "properties/Properties.h"

#include "triage/Explanation.h"
#include "triage/Shrinks.h"

namespace plumb {
namespace {

rc::Seq<Case> shrinksOf(const Case &testCase) {
  std::vector<Case> smaller;
  for (Shrinker shrinker : kShrinkers)
    shrinker(testCase, [&](Edit edit) {
      if (std::optional<Case> edited = applyEdit(testCase, edit))
        smaller.push_back(std::move(*edited));
    });
  return rc::seq::fromContainer(std::move(smaller));
}

Triage &sharedTriage() {
  static Triage triage = [] {
    llvm::ExitOnError orExit("mlir-plumb-properties: ", 2);
    return Triage(sharedJudge(),
                  orExit(KnownList::load(sharedJudge(), knownFoldersFromEnvironment())),
                  Triage::Mode::Streaming);
  }();
  return triage;
}

} // namespace

void showValue(const Case &testCase, std::ostream &out) { out << sharedJudge().format(testCase); }

rc::Gen<Case> generatedCases(GeneratorOptions options) {
  return [options = std::move(options)](const rc::Random &random, int /*size*/) {
    uint64_t seed = rc::Random(random).next();
    return rc::shrinkable::shrinkRecur(generateCase(seed, seed >> 32, options).value(), shrinksOf);
  };
}

Judge &sharedJudge() {
  static Judge judge;
  return judge;
}

std::string newFailureIn(const Case &testCase) {
  for (const Bug *bug : sharedTriage().process(sharedTriage().judgeQuickly(testCase)))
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
