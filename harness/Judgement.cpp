#include "harness/Judgement.h"

#include "oracles/Legality.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

/// Of a result's elements that are numbers, this many must be tight for a pass. Below it, a fault
/// in one element of the result is more likely missed than seen.
constexpr double kLeastTightShare = 0.5;

/// Why a comparison that found nothing wrong could not have; empty if it could.
std::string whyInconclusive(const Judgement &judgement) {
  std::vector<Observable> observables = observablesOf(*judgement.subject);
  if (llvm::none_of(judgement.expected, std::mem_fn(&Evaluation::showsAnything)))
    return "the function returns, writes and prints nothing, so nothing could be observed";
  uint64_t numbers = 0;
  uint64_t nan = 0;
  Tightness own;
  for (auto [i, observable] : llvm::enumerate(observables)) {
    for (auto [reference, actual] : llvm::zip(judgement.expected, judgement.actual))
      if (!actual.empty())
        own.countAny(reference.result(i));
    // What is printed counts as one: a time beside a tensor leaves that tensor checked.
    bool isPrinted = observable.kind == Observable::Kind::Printed;
    if (isPrinted && i + 1 < observables.size())
      continue;
    numbers += own.compared - own.nan;
    nan += own.nan;
    auto share = static_cast<double>(own.tight - own.nan) /
                 static_cast<double>(std::max<uint64_t>(own.compared - own.nan, 1));
    if (own.compared > own.nan && share < kLeastTightShare)
      return llvm::formatv("the acceptable values of {0} are too wide to tell: {1:F0}% of "
                           "its numbers are tight",
                           isPrinted ? "the output" : observable.name(), 100 * share);
    own = {};
  }
  // An author who gives such inputs asks about NaN.
  return numbers == 0 && nan > 0 && !judgement.subject->hasGivenRuns
             ? "every drawn run gives nothing but NaN"
             : "";
}

} // namespace

bool Judgement::hasDefinedRun() const {
  return llvm::any_of(expected, [](const Evaluation &reference) { return !reference.refusal; });
}

// A run that is made under several behaviours keeps the first that fails.
void Judgement::compare(size_t run, Attempt attempt) {
  if (llvm::any_of(failures, [&](const Failure &each) { return each.run == run; }))
    return;
  Outcome &outcome = attempt.outcome;
  bool isFirst = actual[run].empty();
  runsCompared += isFirst ? 1 : 0;
  if (outcome.verdict != Verdict::Pass)
    failures.push_back({outcome.verdict, run, 0, std::nullopt, outcome.cause});
  for (auto [i, result] : llvm::enumerate(outcome.results)) {
    const SetTensor &sets = expected[run].result(i);
    if (isFirst)
      tightness.count(sets);
    if (Mismatch mismatch = compareResult(sets, result); mismatch.verdict != Verdict::Pass)
      failures.push_back({mismatch.verdict, run, i, mismatch.element, attempt.behaviour});
  }
  if (outcome.leaks && (failures.empty() || failures.back().run != run) &&
      claimsToDeallocate(steps))
    failures.push_back({.verdict = Verdict::MemoryError,
                        .run = run,
                        .cause = "a buffer that is neither freed nor returned",
                        .isLeak = true});
  actual[run] = std::move(outcome.results);
}

void Judgement::excuse(size_t run, const std::string &why) {
  expected[run].refusal = {Verdict::Undefined, why};
  if (llvm::none_of(failures, [&](const Failure &each) { return each.run == run; }))
    return;
  llvm::erase_if(failures, [&](const Failure &each) { return each.run == run; });
  actual[run].clear();
  runsCompared -= runsCompared > 0 ? 1 : 0;
  // The runs that were right may have broken it too.
  verdict = Verdict::Undefined;
  reason = why;
  conclude();
}

void Judgement::conclude() {
  llvm::sort(failures, [](const Failure &a, const Failure &b) {
    return std::tuple(infoOf(b.verdict).gravity, a.run, a.result) <
           std::tuple(infoOf(a.verdict).gravity, b.run, b.result);
  });
  if (!failures.empty()) {
    verdict = failures.front().verdict;
    reason.clear();
  } else if (verdict == Verdict::Pass && runsCompared > 0) {
    reason = whyInconclusive(*this);
    verdict = reason.empty() ? Verdict::Pass : Verdict::Inconclusive;
  }
}

} // namespace plumb
