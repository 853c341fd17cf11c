#include "api/Tester.h"
#include "reports/Explanation.h"

namespace plumb {

std::vector<CheckResult> check(const Subject &subject, const std::string &text) {
  llvm::Expected<std::unique_ptr<Tester>> created = Tester::create(subject, Triage::Mode::Thorough);
  if (!created)
    return {{"", "error", false, "", llvm::toString(created.takeError())}};
  Tester &tester = **created;
  FileRead read = tester.read("<text>", text);
  if (!read.error.empty())
    return {{"", "error", false, "", read.error}};
  std::vector<CheckResult> results;
  for (const Case &testCase : read.cases) {
    Sorted sorted = tester.sort(testCase);
    if (sorted.bugs.empty()) {
      results.push_back({testCase.function.name, nameOf(sorted.judgement->verdict).str(), false, "",
                         sorted.judgement->reason});
      continue;
    }
    const Bug &bug = *sorted.bugs.front();
    results.push_back({testCase.function.name, nameOf(bug.finding.verdict()).str(),
                       bug.standing != Standing::Known, bug.finding.signature,
                       explain(*bug.judge, bug.finding)});
  }
  return results;
}

} // namespace plumb
