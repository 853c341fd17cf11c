#include "api/Rig.h"
#include "triage/Explanation.h"

namespace plumb {

std::vector<CheckResult> check(const Subject &subject, const std::string &text) {
  llvm::Expected<std::unique_ptr<Rig>> created = Rig::create(subject, Triage::Mode::Thorough);
  if (!created)
    return {{"", "error", false, "", llvm::toString(created.takeError())}};
  Rig &rig = **created;
  CasesRead read = rig.read("<text>", text);
  if (!read.error.empty())
    return {{"", "error", false, "", read.error}};
  std::vector<CheckResult> results;
  for (const Case &testCase : read.cases) {
    Judgement judgement = rig.judge.judge(testCase, {/*roundTrip=*/true});
    CheckResult result{testCase.function.name, nameOf(judgement.verdict).str(), false, "",
                       judgement.reason};
    for (const Bug *bug : rig.triage->process(std::move(judgement)))
      if (result.signature.empty() || (!result.isNewFinding && !bug->known))
        result = {result.function, nameOf(bug->finding.verdict()).str(), !bug->known,
                  bug->finding.signature, explain(bug->finding.judgement())};
    results.push_back(std::move(result));
  }
  return results;
}

} // namespace plumb
