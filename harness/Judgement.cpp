#include "harness/Judgement.h"

#include "oracles/Cuts.h"
#include "oracles/Legality.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

/// Of a result's elements that are numbers, this many must be tight for a pass. Below it, a fault
/// in one element of the result is more likely missed than seen.
constexpr double kLeastTightShare = 0.5;
/// One run is enough for a pass, if this share of its numbers is tight and not merely saturated.
constexpr double kLeastOrdinaryShare = 0.25;

/// For each run that was compared.
std::vector<Telling> tellingOf(const Judgement &judgement, size_t first, size_t count) {
  std::vector<Telling> runs;
  for (auto [number, reference] : llvm::enumerate(judgement.expected)) {
    if (!judgement.hasCompared(number))
      continue;
    Telling &run = runs.emplace_back();
    for (size_t i = first; i < first + count; ++i)
      run.count(reference.result(i));
  }
  return runs;
}

Telling sumOf(ArrayRef<Telling> runs) {
  Telling sum;
  for (const Telling &run : runs)
    sum += run;
  return sum;
}

bool isEnough(ArrayRef<Telling> runs) {
  return sumOf(runs).tightShare() >= kLeastTightShare || llvm::any_of(runs, [](const Telling &run) {
           return run.tightShare() >= kLeastTightShare && run.ordinary > 0 &&
                  static_cast<double>(run.ordinary) >=
                      kLeastOrdinaryShare * static_cast<double>(run.numbers + run.nan);
         });
}

/// Why a comparison that found nothing wrong could not have; empty if it could.
std::string whyInconclusive(const Judgement &judgement) {
  std::vector<Observable> observables = observablesOf(*judgement.testCase);
  if (llvm::none_of(judgement.expected, std::mem_fn(&Evaluation::showsAnything)))
    return "the function returns, writes and prints nothing, so nothing could be observed";
  Telling all;
  for (size_t i = 0, count = 1; i < observables.size(); i += count) {
    // All printed values count as one observable, so that a printed clock time, which may be
    // anything, does not make the tensor beside it inconclusive.
    bool isPrinted = observables[i].kind == Observable::Kind::Printed;
    count = isPrinted ? observables.size() - i : 1;
    std::vector<Telling> runs = tellingOf(judgement, i, count);
    if (!isEnough(runs))
      return llvm::formatv("the acceptable values of {0} are too wide to tell: {1:F0}% of "
                           "its numbers are tight",
                           isPrinted ? "the output" : observables[i].name(),
                           100 * sumOf(runs).tightShare());
    all += sumOf(runs);
  }
  if (all.numbers > 0)
    return "";
  // An author who gives such inputs, or needs none, asks about NaN.
  if (all.nan > 0 && all.open == 0)
    return judgement.testCase->hasGivenRuns || judgement.testCase->function.body.arguments.empty()
               ? ""
               : "every drawn run gives nothing but NaN";
  return all.open > 0 ? "all that the function shows is uninitialised, poison or a time" : "";
}

} // namespace

bool Judgement::hasDefinedRun() const {
  return llvm::any_of(expected, [](const Evaluation &reference) { return !reference.refusal; });
}

bool Judgement::wasChanged() const {
  return llvm::is_contained(
      ArrayRef(lowering.changed)
          .take_front(testCase->steps.empty() ? SIZE_MAX : testCase->steps.size()),
      1);
}

bool Judgement::tells(size_t observable) const { return isEnough(tellingOf(*this, observable, 1)); }

// A run that is made under several behaviours keeps the first that fails.
void Judgement::compare(size_t run, Attempt attempt) {
  if (llvm::any_of(failures, [&](const Failure &each) { return each.run == run; }))
    return;
  Outcome &outcome = attempt.outcome;
  for (Tensor &result : outcome.results)
    if (isComplex(result.element))
      result = result.asParts();
  if (options.cutsAtResults && !outcome.results.empty()) {
    expected[run] = evaluateCutAtResults(*testCase, testCase->runs[run], outcome.results);
    if (expected[run].refusal)
      return;
  }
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
  // With cuts, each segment is judged by itself before it counts.
  if (expected[run].isForgiven() && !options.cutsAtResults && !failures.empty() &&
      failures.back().run == run)
    excuse(run, expected[run].frame.machine().forgiven);
}

void Judgement::accept(size_t run) {
  accepted.insert(run);
  ++runsCompared;
  for (size_t i = 0; i < expected[run].observables.size(); ++i)
    tightness.count(expected[run].result(i));
}

void Judgement::excuse(size_t run, const std::string &why) {
  expected[run].refusal = {Verdict::Undefined, why};
  if (llvm::none_of(failures, [&](const Failure &each) { return each.run == run; }))
    return;
  llvm::erase_if(failures, [&](const Failure &each) { return each.run == run; });
  actual[run].clear();
  runsCompared -= runsCompared > 0 ? 1 : 0;
  // The runs that came out right may have broken the same precondition.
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
