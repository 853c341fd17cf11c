#include "triage/Reducer.h"

#include "oracles/Legality.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// A generated case needs a hundred or two, at milliseconds each.
constexpr size_t kMostCandidates = 3000;
/// For large cases, and for hangs.
constexpr std::chrono::seconds kLongestReduction{30};
constexpr std::chrono::seconds kLongestHangReduction{4};
/// A candidate gets this much more than three times the case's own time. That is
/// what each one that hangs costs.
constexpr double kCandidateCpuSeconds = 0.15;
/// For an external tool. Those after the first that is accepted are wasted.
constexpr size_t kMostCandidatesAtOnce = 8;

size_t hashOf(const Case &testCase) { return std::hash<std::string>()(Wire::write(testCase)); }

/// A division traps, or a zero's sign is wrong, because of a wrong value further up, or of one that
/// other inputs would show.
bool showsItsCause(const Judgement &before, const Judgement &after) {
  const Failure &failure = before.failures.front();
  return after.verdict == Verdict::WrongResult &&
         (before.verdict == Verdict::ZeroSign || (failure.run && failure.cause == "SIGFPE"));
}

/// A diagnostic prints a constant of a wild size until it reaches the end of the heap. How long
/// that takes is chance, so a crash and a hang are one failure, and none is waited for.
bool diesPrinting(const Judgement &judgement) {
  return llvm::any_of(judgement.failures.front().frames,
                      [](StringRef frame) { return frame.starts_with("mlir::AsmPrinter::"); });
}

} // namespace

StringRef backendOf(const Case &testCase) {
  return testCase.target == Target::Cpu ? "llvm" : "to-spirv";
}

std::string failedStep(const Judgement &judgement) {
  if (judgement.failures.empty() || !judgement.failures.front().isInCompiler())
    return "";
  if (judgement.reachedLLVM)
    return std::string(backendOf(*judgement.subject));
  if (leavesOpInCompletePipeline(judgement))
    return "end-of-pipeline";
  return judgement.steps.empty() ? "parse" : judgement.steps.back().name();
}

bool leavesOpInCompletePipeline(const Judgement &judgement) {
  return judgement.verdict == Verdict::ResidualOp &&
         isAboutLeftOp(judgement.failures.front().cause) &&
         judgement.steps.size() == judgement.subject->steps.size();
}

Reducer::Reducer(Judge &judge, Judgement failing)
    : judge(judge), current(std::move(failing)), printsWildly(diesPrinting(current)),
      outerCpuSeconds(judge.cpuSeconds),
      deadline(std::chrono::steady_clock::now() +
               (current.verdict == Verdict::Hang ? kLongestHangReduction : kLongestReduction)) {
  lowering.roundTrip = current.inRoundTrip;
  double taken = current.verdict == Verdict::Hang || printsWildly ? 0 : current.seconds;
  judge.cpuSeconds = std::min(outerCpuSeconds, kCandidateCpuSeconds + 3 * taken);
  keepOneRun();
}

void Reducer::keepOneRun() {
  if (current.subject->runs.size() < 2)
    return;
  const auto *defined = llvm::find_if(
      ArrayRef(current.expected), [](const Evaluation &reference) { return !reference.refusal; });
  size_t run = current.failures.front().run.value_or(
      current.hasDefinedRun() ? defined - current.expected.data() : 0);
  Case single = *current.subject;
  single.runs = {single.runs[run]};
  consider(std::move(single), /*sameStep=*/true);
}

bool Reducer::isSpent() const {
  return tried.size() >= kMostCandidates || std::chrono::steady_clock::now() > deadline;
}

bool Reducer::isWorthJudging(const Case &candidate) const {
  return !tried.contains(hashOf(candidate)) &&
         (!isWithinSpecification(current.subject->function) ||
          isWithinSpecification(candidate.function)) &&
         (!current.hasDefinedRun() || llvm::any_of(candidate.runs, [&](const Run &run) {
           return !evaluate(candidate, run).refusal;
         }));
}

bool Reducer::consider(Case candidate, bool sameStep) {
  if (!tried.insert(hashOf(candidate)).second)
    return false;
  LoweringOptions options = lowering;
  // An op that is left shows only at the end.
  if (sameStep && !current.reachedLLVM && !current.steps.empty() &&
      current.verdict != Verdict::ResidualOp)
    options.onlyAsFarAs = failedStep(current);
  Judgement judgement = judge.judge(std::move(candidate), options);
  bool isAlike = judgement.verdict == current.verdict || showsItsCause(current, judgement) ||
                 (printsWildly && judgement.verdict >= Verdict::Hang);
  if (!isAlike || (current.hasDefinedRun() && !judgement.hasDefinedRun()) ||
      (sameStep && failedStep(judgement) != failedStep(current)))
    return false;
  const Failure &before = current.failures.front();
  const Failure &after = judgement.failures.front();
  if (before.isInCompiler() != after.isInCompiler() ||
      leavesOpInCompletePipeline(judgement) != leavesOpInCompletePipeline(current) ||
      (current.verdict == Verdict::ResidualOp && before.cause != after.cause))
    return false;
  current = std::move(judgement);
  keepOneRun();
  return true;
}

bool Reducer::adopt(Case candidate) {
  return isWorthJudging(candidate) && consider(std::move(candidate), /*sameStep=*/false);
}

void Reducer::follow(Judgement failing) {
  current = std::move(failing);
  printsWildly = diesPrinting(current);
  tried.clear();
  keepOneRun();
}

bool Reducer::runToEnd(Shrinker shrinker) {
  bool changed = false;
  // After a success the edits are offered anew, and those already passed are
  // skipped until the next round.
  for (size_t next = 0; !isSpent(); changed = true) {
    std::shared_ptr<const Case> base = current.subject;
    size_t position = 0;
    std::optional<size_t> accepted;
    std::vector<Case> batch;
    std::vector<size_t> positions;
    auto judgeBatch = [&] {
      judge.expect(batch, lowering);
      for (auto [candidate, at] : llvm::zip(batch, positions))
        if (!accepted && consider(std::move(candidate), /*sameStep=*/true))
          accepted = at;
      batch.clear();
      positions.clear();
    };
    shrinker(*base, [&](Edit edit) {
      if (accepted || position++ < next || isSpent())
        return;
      if (std::optional<Case> edited = applyEdit(*base, edit); edited && isWorthJudging(*edited)) {
        batch.push_back(std::move(*edited));
        positions.push_back(position - 1);
      }
      if (batch.size() >= std::min(judge.batchSize(), kMostCandidatesAtOnce))
        judgeBatch();
    });
    judgeBatch();
    if (!accepted)
      break;
    next = *accepted;
  }
  return changed;
}

bool Reducer::run(ArrayRef<Shrinker> shrinkers) {
  bool changed = false;
  for (size_t i = 0, idle = 0; idle < shrinkers.size(); i = (i + 1) % shrinkers.size()) {
    // Dropping steps from a complete pipeline would make any op residual.
    bool progressed = !(shrinkers[i] == shrinkSteps && leavesOpInCompletePipeline(current)) &&
                      runToEnd(shrinkers[i]);
    idle = progressed ? 0 : idle + 1;
    changed |= progressed;
  }
  return changed;
}

} // namespace plumb
