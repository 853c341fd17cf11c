#include "reports/Ranking.h"

#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Every pipeline folds and canonicalizes, and most have the passes of the default lowering.
size_t rarityOf(StringRef step) {
  if (step == "fold" || step == canonicalizeStep().name())
    return 0;
  auto isStep = [&](const FinishingStep &each) { return each.step.name() == step; };
  return llvm::any_of(finishingSteps(), isStep) ? 1 : 2;
}

} // namespace

std::string inputKindOf(const Bug &bug) {
  if (std::string label = bug.entry ? bug.entry->note().listed("input") : ""; !label.empty())
    return label;
  Row row = rowOf(factsOf(*bug.judge, bug.finding.blame), firstSymptoms(bug.finding.blame));
  bool isExotic = llvm::is_contained(row.types, "unranked") ||
                  llvm::is_contained(row.types, "empty") ||
                  llvm::is_contained(row.flags, "variable-parameter");
  bool isSpecial = !row.inputs.empty() || llvm::any_of(firstSymptoms(bug.finding.blame),
                                                       std::mem_fn(&Symptom::isAboutSpecialValue));
  return kInputKinds[isExotic ? 2 : isSpecial ? 1 : 0].str();
}

bool isSilent(StringRef verdict) {
  return llvm::is_contained(
      {nameOf(Verdict::WrongResult), nameOf(Verdict::MemoryError), nameOf(Verdict::ZeroSign)},
      verdict);
}

std::array<size_t, 4> rankOf(StringRef verdict, StringRef inputKind, StringRef step) {
  return {isSilent(verdict) ? 0U : 1U,
          static_cast<size_t>(llvm::find(kInputKinds, inputKind) - kInputKinds.begin()),
          verdict == nameOf(Verdict::ZeroSign) ? 1U : 0U, rarityOf(step)};
}

} // namespace plumb
