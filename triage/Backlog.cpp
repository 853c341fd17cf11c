#include "triage/Backlog.h"

#include "program/Finishing.h"
#include "triage/Reducer.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Each holds the references of 16 runs.
constexpr size_t kCapacity = 400;
/// In ops. Wrong code is what no one finds without running it, so it goes first.
constexpr size_t kCompilerFailurePenalty = 4;
/// For each reduction that its sort has had.
constexpr size_t kRepeatPenalty = 2;

/// The step that failed or, for wrong code, the first that the default lowering would not take.
std::string sortOf(const Judgement &judgement) {
  if (judgement.failures.front().isInCompiler())
    return "in " + failedStep(judgement);
  for (const Step &step : judgement.subject->steps)
    if (llvm::none_of(finishingSteps(),
                      [&](const FinishingStep &usual) { return usual.step.name() == step.name(); }))
      return "after " + step.name();
  return "";
}

} // namespace

size_t Backlog::rank(const Entry &entry) {
  return entry.size + kRepeatPenalty * reductions[entry.sort];
}

void Backlog::add(Judgement judgement) {
  size_t size = judgement.subject->steps.size() +
                (judgement.failures.front().isInCompiler() ? kCompilerFailurePenalty : 0);
  walk(judgement.subject->function.body, [&](const Node &node) {
    size += node.isConstant() || node.results.empty() || node.dialect() == "tensor" ? 0 : 1;
  });
  std::string sort = sortOf(judgement);
  waiting.push_back({std::move(judgement), std::move(sort), size});
  if (waiting.size() <= kCapacity)
    return;
  waiting.erase(
      std::ranges::max_element(waiting, {}, [&](const Entry &each) { return rank(each); }));
  ++dropped;
}

Judgement Backlog::take() {
  auto best = std::ranges::min_element(waiting, {}, [&](const Entry &each) { return rank(each); });
  Judgement judgement = std::move(best->judgement);
  waiting.erase(best);
  return judgement;
}

void Backlog::noteReduced(const Judgement &judgement) { ++reductions[sortOf(judgement)]; }

} // namespace plumb
