#include "harness/Preparing.h"

#include "program/Finishing.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {

Judgement prepareIfDeclined(Judges &judges, Judgement judgement, std::string &remark) {
  if (judgement.verdict != Verdict::Declined || judgement.stage() != Stage::InStep ||
      judgement.steps.size() > judgement.testCase->steps.size() ||
      judgement.steps.back().passName() != "one-shot-bufferize" || judgement.options.isForRunner)
    return judgement;
  Case prepared = *judgement.testCase;
  std::optional<Judge> linked;
  Judge &stock =
      !judges.subject.setup.tool && !Worker::hasPristineCopy()
          ? judges.subject
          : linked.emplace(Setup{.origin = Worker::hasPristineCopy() ? Worker::Origin::PristineCopy
                                                                     : Worker::Origin::Caller});
  if (llvm::any_of(prepared.steps, [&](const Step &step) {
        return step.script || StringRef(step.pass).contains("llvm") ||
               !stock.complaintAbout(step).empty();
      }))
    return judgement;

  std::vector<std::string> ops = opNames(prepared.function);
  std::vector<StringRef> lowered;
  auto place = prepared.steps.begin() + std::ssize(judgement.steps) - 1;
  for (const FinishingStep &finishing : finishingSteps())
    if (StringRef op = finishing.triggers.front();
        (op == "linalg.pack" || op == "linalg.unpack") && llvm::is_contained(ops, op)) {
      place = prepared.steps.insert(place, finishing.step) + 1;
      lowered.push_back(op);
    }
  if (lowered.empty())
    return judgement;
  Judgement again = judges.subject.judge(std::move(prepared), judgement.options, judgement.limits);
  if (again.verdict == Verdict::Declined)
    return judgement;
  remark =
      "the pipeline refuses " + llvm::join(lowered, " and ") + ", which mlir-plumb lowered for it";
  return again;
}

} // namespace plumb
