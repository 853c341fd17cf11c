#include "harness/Segments.h"

#include "edits/Segment.h"
#include "generators/Inputs.h"
#include "oracles/Cuts.h"
#include "oracles/TimeLimit.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// Of the runs that were drawn: the finite one, and two with NaN and the like. Each is evaluated
/// twice for each set of cuts.
constexpr size_t kMostDrawnRuns = 3;

bool isMostlyTight(const SetTensor &value) {
  Telling telling;
  telling.count(value);
  return 2 * telling.tight >= telling.numbers;
}

bool needsSegments(const Judgement &whole) {
  const Case &testCase = *whole.testCase;
  if (testCase.target != Target::Cpu || whole.lowering.ruling.verdict != Verdict::Pass ||
      !testCase.function.body.laterBlocks.empty() || whole.verdict == Verdict::Unsupported)
    return false;
  return llvm::any_of(ArrayRef(whole.expected).take_front(testCase.hasGivenRuns ? SIZE_MAX : 1),
                      [&](const Evaluation &reference) {
                        return reference.refusal ||
                               llvm::any_of(llvm::seq(reference.observables.size()),
                                            [&](size_t i) { return isLoose(reference.result(i)); });
                      });
}

/// A later run may be tight only because its extreme values saturate every layer.
bool firstRunTells(const Judgement &whole) {
  const Evaluation &first = whole.expected.front();
  return whole.verdict == Verdict::Pass && !first.refusal &&
         llvm::all_of(llvm::seq(first.observables.size()),
                      [&](size_t i) { return isMostlyTight(first.result(i)); });
}

class SegmentJudge {
public:
  SegmentJudge(Judge &judge, const Judgement &whole, FailureSink onFailure)
      : judge(judge), whole(whole), onFailure(onFailure) {}

  /// Judges the case with the values at `cuts` returned too. With the first set of cuts, every
  /// value must be tight enough to tell. The later sets test together the ops that the first set
  /// separates.
  void judgeCutAt(Case testCase, ArrayRef<ValueId> cuts, bool isFirst) {
    Values &returned = testCase.function.body.terminator().operands;
    for (ValueId cut : cuts)
      if (!llvm::is_contained(returned, cut))
        returned.push_back(cut);
    size_t results = returned.size();
    // The result attributes would be dropped if they were fewer than the results.
    if (!testCase.function.resultAttributes.empty())
      testCase.function.resultAttributes.resize(results);
    Judgement cut = judge.judge(std::move(testCase), {.cutsAtResults = true}, whole.limits);
    if (isFirst)
      std::tie(tightness, runsCompared) = std::pair(cut.tightness, cut.runsCompared);
    if (llvm::any_of(cut.failures, [&](const Failure &each) {
          return !each.isWrongValue() || each.result >= results;
        }))
      return report(std::move(cut));
    if (!cut.hasDefinedRun())
      return giveUp(cut.reason);
    if (isFirst && cut.verdict == Verdict::Inconclusive &&
        llvm::all_of(llvm::seq(results), [&](size_t i) { return cut.tells(i); }))
      giveUp(cut.reason);
    // Only a result can be judged alone.
    for (size_t i = results; isFirst && i < observablesOf(*cut.testCase).size(); ++i)
      if (cut.runsCompared == 0 || !cut.tells(i))
        giveUp(cut.reason);

    for (size_t i : resultsInOrder(cut.testCase->function)) {
      auto failure = std::ranges::find(cut.failures, i, &Failure::result);
      if (isOver())
        return;
      if (failure != cut.failures.end()) {
        if (!explain(cut, *failure))
          return report(std::move(cut));
      } else if (doubt.empty() && (cut.runsCompared == 0 || (isFirst && !cut.tells(i)))) {
        judgeAlone(cut, i);
      }
    }
  }

  bool isOver() const { return !wantsMore || TimeLimit::isOver(); }

  /// Why not every segment was judged; empty if all were.
  std::string doubt;
  bool hasFailed = false;
  Tightness tightness;
  size_t runsCompared = 0;

private:
  /// Triage may yet excuse the failure, which leaves the segment unjudged.
  void report(Judgement failed) {
    wantsMore = onFailure(std::move(failed));
    hasFailed = true;
  }
  void giveUp(const std::string &why) {
    if (doubt.empty())
      doubt = why.empty() ? "no run was defined for the values at the cuts" : why;
  }
  void giveUp(const Judgement &cut, size_t result, const std::string &why) {
    const Function &function = cut.testCase->function;
    const Node *op = definitionOf(function.body, function.exit().operands[result]);
    giveUp(
        (op ? "in the segment that ends in " + op->name + " at " + op->location.text + ", " : "") +
        why);
  }

  /// The segment that ends in `result`. Its inputs are what the compiled code had at the cuts, or
  /// else acceptable values.
  static Case segmentOf(const Judgement &cut, size_t result, ArrayRef<size_t> runs) {
    return segmentEndingIn(*cut.testCase, result, runs, [&](size_t run, size_t i) {
      const SetTensor &acceptable = cut.expected[run].result(i);
      Tensor value = cut.actual[run].empty() || cut.actual[run][i].shape != acceptable.shape
                         ? acceptable.representative()
                         : cut.actual[run][i];
      return isComplex(cut.expected[run].observables[i].element) ? Tensor::ofParts(value) : value;
    });
  }

  Judgement judgePlainly(Case segment) {
    return judge.judge(std::move(segment), {.roundTrip = true, .checksSteps = true}, whole.limits);
  }

  /// For a segment that the whole could not show: the pipeline refused the further results, or one
  /// long sum is too wide on the values that reach it. It gets runs of its own too.
  void judgeAlone(const Judgement &cut, size_t result) {
    size_t run = llvm::find_if(cut.expected, [](const Evaluation &each) { return !each.refusal; }) -
                 cut.expected.begin();
    Case segment = segmentOf(cut, result, run);
    Run real = std::move(segment.runs.front());
    segment.runs.clear();
    segment.hasGivenRuns = false;
    Random random(result);
    drawRuns(random, segment);
    segment.runs.resize(std::min(segment.runs.size(), kMostDrawnRuns));
    segment.runs.push_back(std::move(real));
    Judgement alone = judgePlainly(std::move(segment));
    if (!alone.failures.empty())
      report(std::move(alone));
    else if (alone.verdict != Verdict::Pass)
      giveUp(cut, result, alone.reason);
    else if (cut.runsCompared == 0)
      tightness += alone.tightness;
  }

  /// Looks into a wrong value at a cut. False if its segment is right when judged alone, and
  /// computing a value twice does not account for it either: the fault then needs the ops around
  /// it.
  bool explain(const Judgement &cut, const Failure &failure) {
    std::vector<size_t> runs;
    for (const Failure &each : cut.failures)
      if (each.result == failure.result)
        runs.push_back(*each.run);
    Judgement alone = judgePlainly(segmentOf(cut, failure.result, runs));
    if (!alone.failures.empty()) {
      report(std::move(alone));
      return true;
    }
    if (alone.verdict == Verdict::Undefined) {
      giveUp(cut, failure.result, alone.reason);
      return true;
    }
    // A compiler may compute a value twice, and round the returned copy differently from the used
    // one.
    Values spared = cutsBefore(cut.testCase->function, failure.result);
    return llvm::all_of(runs, [&](size_t run) {
      Evaluation wider =
          evaluateCutAtResults(*cut.testCase, cut.testCase->runs[run], cut.actual[run], spared);
      if (wider.refusal || !isMostlyTight(wider.result(failure.result)))
        giveUp(cut, failure.result, "a value is wrong unless its operands were computed twice");
      return wider.refusal ||
             compareResult(wider.result(failure.result), cut.actual[run][failure.result]).verdict ==
                 Verdict::Pass;
    });
  }

  Judge &judge;
  const Judgement &whole;
  FailureSink onFailure;
  bool wantsMore = true;
};

} // namespace

void judgeInSegments(Judge &judge, Judgement &whole, FailureSink onFailure) {
  if (!needsSegments(whole))
    return;
  Case testCase = *whole.testCase;
  if (!testCase.hasGivenRuns)
    testCase.runs.resize(std::min(testCase.runs.size(), kMostDrawnRuns));
  Values cuts;
  for (const Run &run : testCase.runs)
    if (cuts.empty() && evaluateAndCut(testCase, run, cuts).refusal)
      cuts.clear();

  SegmentJudge segments(judge, whole, onFailure);
  if (!cuts.empty())
    segments.judgeCutAt(testCase, cuts, /*isFirst=*/true);
  for (const Values &others : staggered(testCase.function, cuts))
    if (!segments.isOver())
      segments.judgeCutAt(testCase, others, /*isFirst=*/false);
  if (!whole.failures.empty())
    return;
  if (segments.hasFailed && segments.doubt.empty())
    segments.doubt = "a segment failed";
  if (TimeLimit::isOver()) {
    whole.verdict = Verdict::Unsupported;
    whole.reason = kCutShort;
  } else if (!cuts.empty() && (segments.doubt.empty() || !firstRunTells(whole))) {
    whole.verdict = segments.doubt.empty() ? Verdict::Pass : Verdict::Inconclusive;
    whole.reason = segments.doubt;
    whole.tightness = segments.tightness;
    whole.runsCompared = std::max({whole.runsCompared, segments.runsCompared, size_t{1}});
    whole.cuts = cuts.size();
  }
}

} // namespace plumb
