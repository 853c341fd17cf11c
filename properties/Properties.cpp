#include "properties/Properties.h"

#include "reports/Explanation.h"

namespace plumb {
namespace {

/// The failure that is being shrunk.
struct Chase {
  Probe probe;
  Blame blame;
};
std::optional<Chase> chase;

[[noreturn]] void fail(Judge &judge, const Finding &finding) {
  RC_FAIL(finding.signature + "\n" + explain(judge, finding));
}

} // namespace

void showValue(const Case &testCase, std::ostream &out) { out << sharedJudge().format(testCase); }
void showValue(const Number &number, std::ostream &out) { out << number.readable(); }

void forgetFailure() { chase.reset(); }

Sorted assertNothingNew(const Case &testCase) {
  Judges &judges = sharedTester().judges;
  if (chase) {
    auto fuel = Fuel::limitShare(kFuelShareOfShrinks);
    if (std::optional<Blame> same = chase->probe.same(testCase, chase->blame))
      if (std::optional<Blame> shown = judgeToEnd(chase->probe, *same))
        fail(judges.subject, findingOf(judges.subject, std::move(*shown)));
    RC_DISCARD("it does not fail in the same way");
  }
  Sorted sorted = sharedTester().sort(testCase);
  for (const std::shared_ptr<Bug> &bug : sorted.bugs) {
    if (!bug->isNew())
      continue;
    const Blame &blame = bug->finding.blame;
    bool isOwn = judges.base && notInherited(judges.subject, *judges.base, blame);
    chase.emplace(Chase{{judges.subject, isOwn ? &*judges.base : nullptr}, blame});
    fail(*bug->judge, bug->finding);
  }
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
