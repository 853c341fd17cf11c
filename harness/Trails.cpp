#include "harness/Trails.h"

#include "edits/Parts.h"
#include "edits/Traits.h"
#include "oracles/Legality.h"
#include "oracles/SchedulePreconditions.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Of a run's fuel, for the IR after one step: a fifth of a second, or some times what the source
/// took. Past that the runtime must tell, and the oracle does once the case has been reduced.
constexpr double kLeastFuelShare = 0.02;
constexpr double kFuelOverSource = 4;

EvaluationOptions optionsFor(const Judgement &judgement, size_t run, bool picksValues = false) {
  return {.fuelShare = std::max(
              kLeastFuelShare, kFuelOverSource * judgement.expected[run].frame.fuel().shareSpent()),
          .picksValues = picksValues};
}

/// Notes in `trail` whether the step's output admits the wrong values that the code gave. A set
/// that has merely widened holds any wrong number, so that alone does not make the step guilty.
/// Returns whether such widening is all that speaks against the step.
bool noteWrongValues(const Evaluation &after, const Judgement &judgement, size_t run, size_t step,
                     Trail &trail) {
  bool isInDoubt = false;
  bool isCleared = true;
  for (const Failure &failure : judgement.failures) {
    isCleared &= failure.run != run || failure.element;
    if (failure.run != run || !failure.element)
      continue;
    Number got = judgement.actual[run][failure.result].at(*failure.element);
    const AcceptableSet &set = after.result(failure.result).sets[*failure.element];
    if (!set.contains(got))
      continue;
    const AcceptableSet &expected =
        judgement.expected[run].result(failure.result).sets[*failure.element];
    bool hasWidened = set.contains(expected.representative(got.element));
    bool isSpecial = failure.verdict == Verdict::ZeroSign || !specialName(got).empty();
    // A later step of the case's own may be what picks the wrong value from a wider set.
    // So may a driver, if the value is wrong under only one of the behaviours that it is allowed.
    bool isLastToPick = step + 1 >= judgement.testCase->steps.size() && failure.cause.empty();
    bool isTelling = isSpecial ? !hasWidened || (!trail.widener && isLastToPick)
                               : !hasWidened && !expected.contains(set.representative(got.element));
    if (isTelling)
      // If an earlier step let this number in, this one has only narrowed the set around it.
      trail.allows = isSpecial ? step : trail.loosener.value_or(step);
    else if (isSpecial && !trail.widener)
      trail.doubtful = trail.widener = step;
    isInDoubt |= !isTelling;
    if (isSpecial || !after.frame.machine().hasLostBits)
      trail.loosener = trail.loosener.value_or(step);
  }
  // The wrong value is ruled out again, so no step until here is its cause.
  if (isCleared && !isInDoubt && !trail.allows)
    trail = {};
  return isInDoubt && !trail.allows && !trail.picked;
}

/// A step that only narrows what an earlier one has made too wide is innocent of that symptom,
/// whatever else it gets wrong.
bool onlyNarrows(const Judgement &judgement, const std::optional<Case> &given, const Case &after,
                 size_t run, const Trail &trail, const Symptoms &symptoms, bool picksValues) {
  if (!given || !trail.loosener)
    return false;
  Evaluation before =
      evaluateLowered(judgement.expected[run], *given, run, optionsFor(judgement, run));
  if (before.refusal)
    return false;
  Symptoms own = checkStep(before, after, run, optionsFor(judgement, run, picksValues)).symptoms;
  return llvm::any_of(symptoms, [&](const Symptom &each) {
    return llvm::none_of(own, [&](const Symptom &other) { return other.got == each.got; });
  });
}

/// Where the sets cannot tell, evaluates the step's output with one permitted value picked for each
/// element, which gives a result that is plainly right or wrong.
void followOneValue(const Judgement &judgement, const std::optional<Case> &given, const Case &after,
                    size_t run, size_t step, Trail &trail) {
  auto hasFailed = [&](const Failure &failure) { return failure.run == run; };
  StepCheck check = llvm::any_of(judgement.failures, hasFailed)
                        ? checkStep(judgement.expected[run], after, run,
                                    optionsFor(judgement, run, /*picksValues=*/true))
                        : StepCheck();
  if (!check.after) {
    trail.doubtful = trail.doubtful.value_or(step);
    trail.isUnreadable = true;
  } else if (!check.symptoms.empty() && !trail.widener) {
    trail.picked = trail.picked.value_or(
        onlyNarrows(judgement, given, after, run, trail, check.symptoms, /*picksValues=*/true)
            ? *trail.loosener
            : step);
  }
}

bool permits(const Evaluation &after, ArrayRef<Tensor> results) {
  return !after.refusal && !results.empty() &&
         llvm::all_of(llvm::enumerate(results), [&](auto result) {
           return compareResult(after.result(result.index()), result.value()).verdict ==
                  Verdict::Pass;
         });
}

bool isOpen(const Trails::value_type &entry) {
  const Trail &trail = entry.second;
  return !trail.wrong && !trail.allows && !trail.isUnreadable && trail.broken.empty();
}

bool isBufferization(const Step &step) { return step.passName() == "one-shot-bufferize"; }

void follow(const Judgement &judgement, size_t count, Trails &trails) {
  const std::vector<Snapshot> &snapshots = judgement.lowering.snapshots;
  const Symbols *before = judgement.testCase.get();
  // The case after the last step that changed it.
  std::optional<Case> given;
  for (size_t step = 0; step < count && llvm::any_of(trails, isOpen); ++step) {
    bool mustFree = claimsToDeallocate(ArrayRef(judgement.steps).take_front(step + 1));
    if (step < snapshots.size() && snapshots[step].symbols == *before &&
        mustFree == claimsToDeallocate(ArrayRef(judgement.steps).take_front(step)))
      continue;
    if (given && judgement.steps[step].script) {
      given->steps = {judgement.steps[step]};
      for (auto &[run, trail] : llvm::make_filter_range(trails, isOpen))
        trail.broken =
            brokenPrecondition(*given, evaluateLowered(judgement.expected[run], *given, run).frame);
    }
    std::optional<Case> after =
        step < snapshots.size() ? caseAfter(*judgement.testCase, snapshots[step]) : std::nullopt;
    for (auto &[run, trail] : llvm::make_filter_range(trails, isOpen)) {
      StepCheck check =
          after ? checkStep(judgement.expected[run], *after, run, optionsFor(judgement, run))
                : StepCheck();
      if (after && !check.after) {
        followOneValue(judgement, given, *after, run, step, trail);
        continue;
      }
      if (!check.after)
        std::tie(trail.doubtful, trail.isUnreadable) =
            std::pair(trail.doubtful.value_or(step), true);
      else if (!check.symptoms.empty() && trail.picked && !trail.loosener)
        // It was wrong already where sets could not be followed.
        trail.allows = trail.picked;
      else if (!check.symptoms.empty() && onlyNarrows(judgement, given, *after, run, trail,
                                                      check.symptoms, /*picksValues=*/false))
        trail.allows = trail.picked ? trail.picked : trail.loosener;
      else if (!check.symptoms.empty())
        trail = {step, std::move(check.symptoms), std::move(check.site),
                 permits(*check.after, run < judgement.actual.size()
                                           ? ArrayRef(judgement.actual[run])
                                           : ArrayRef<Tensor>())};
      else if (check.after->leaks && mustFree)
        trail = {step, {leak()}};
      else if (noteWrongValues(*check.after, judgement, run, step, trail))
        followOneValue(judgement, given, *after, run, step, trail);
    }
    if (after)
      before = &*snapshots[step].symbols;
    given = std::move(after);
  }
}

} // namespace

void followToFailure(Judge &judge, Judgement &judgement, size_t count, Trails &trails) {
  judge.trace(judgement, count, judgement.loweredRun);
  ArrayRef<Snapshot> snapshots = ArrayRef(judgement.lowering.snapshots).take_front(count);
  // Loops on buffers take long to evaluate for each run, and the remainder is judged again.
  if (!hasBuffers(judgement.testCase->function))
    snapshots = snapshots.take_until(
        [](const Snapshot &each) { return each.symbols && hasBuffers(each.symbols->function); });
  // Nearly every run is right up to there, which the last IR alone shows.
  if (std::optional<Case> last =
          snapshots.size() > 1 ? caseAfter(*judgement.testCase, snapshots.back()) : std::nullopt)
    std::erase_if(trails, [&](const auto &entry) {
      StepCheck check = checkStep(judgement.expected[entry.first], *last, entry.first);
      return check.after && check.symptoms.empty();
    });
  follow(judgement, snapshots.size(), trails);
}

void followToEnd(Judge &judge, Judgement &judgement, Trails &trails) {
  size_t run = trails.empty() ? judgement.loweredRun : trails.begin()->first;
  // Most faults lie in the steps on tensors, and tracing the others would double the time.
  size_t onTensors = llvm::find_if(judgement.steps, isBufferization) - judgement.steps.begin();
  if (!judge.setup.tool && !judgement.options.trace && onTensors < judgement.steps.size()) {
    Trails early = trails;
    judge.trace(judgement, onTensors, run);
    follow(judgement, onTensors, early);
    if (llvm::none_of(early, isOpen) &&
        llvm::none_of(early, [](const auto &entry) { return entry.second.doubtful.has_value(); })) {
      trails = std::move(early);
      return;
    }
  }
  judge.trace(judgement, judgement.steps.size(), run);
  follow(judgement, judgement.steps.size(), trails);
  for (auto &[run, trail] : trails)
    trail.allows = trail.allows ? trail.allows : trail.picked;
}

} // namespace plumb
