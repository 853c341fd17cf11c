#include "harness/OwnSteps.h"

#include "harness/CheckStep.h"
#include "oracles/SharedOps.h"
#include "oracles/TimeLimit.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// The work, in `Fuel::spent`, after which no further evaluation is begun: about a third of a
/// second if the code has been run too, and some seconds if the oracle is the only check.
constexpr int64_t kWorkBesideRuntime = 2'000'000;
constexpr int64_t kWorkWithoutRuntime = 20'000'000;

/// The IR after a step that changed it.
struct Stop {
  size_t step;
  Case after;
};

struct Route {
  std::vector<Stop> stops;
  /// How many steps' output the oracle can read.
  size_t length = 0;
};

Route readSteps(Judge &judge, Judgement &judgement, size_t count) {
  const Case &source = *judgement.testCase;
  LoweringOptions options = judgement.options;
  judge.trace(judgement, count, judgement.loweredRun);
  // Blame may need more steps than these.
  judgement.options = std::move(options);
  Route route;
  for (const Snapshot &snapshot : ArrayRef(judgement.lowering.snapshots).take_front(count)) {
    const Symbols &before = route.stops.empty() ? source : route.stops.back().after;
    if (snapshot.symbols != before) {
      std::optional<Case> after = caseAfter(source, snapshot);
      if (!after)
        break;
      route.stops.push_back({route.length, std::move(*after)});
    }
    ++route.length;
  }
  return route;
}

Failure failureOf(const Evaluation &expected, const StepCheck &check, size_t run) {
  Failure failure{Verdict::WrongResult, run};
  failure.isByOracle = true;
  const Evaluation &after = *check.after;
  if (after.refusal) {
    failure.cause = "the run is undefined: " + after.refusal->reason;
    return failure;
  }
  if (llvm::all_of(check.symptoms, std::mem_fn(&Symptom::isZeroSign)))
    failure.verdict = Verdict::ZeroSign;
  Symptoms symptoms;
  for (size_t i = 0; symptoms.empty(); ++i) {
    addSymptoms(expected.result(i), after.result(i), symptoms);
    failure.result = i;
  }
  failure.cause = expected.observables[failure.result].name();
  failure.cause +=
      llvm::is_contained(llvm::map_range(symptoms, std::mem_fn(&Symptom::got)), "poison")
          ? " is poison: " + after.frame.machine().firstPoison
          : " has no acceptable value";
  return failure;
}

/// One way in which the IR may run, in place of the generated code.
std::optional<Attempt> interpret(const Evaluation &expected, const Case &last, size_t run) {
  Evaluation picked = evaluateLowered(expected, last, run, {.picksValues = true});
  if (picked.refusal)
    return std::nullopt;
  Attempt attempt{run, {}, "interpreted, as the code could not be run"};
  for (size_t i = 0; i < picked.observables.size(); ++i)
    attempt.outcome.results.push_back(picked.result(i).representative());
  return attempt;
}

bool isAllAcceptable(const Evaluation &expected, const Evaluation &after) {
  return llvm::all_of(llvm::seq(expected.observables.size()), [&](size_t i) {
    return llvm::equal(expected.result(i).sets, after.result(i).sets, includes);
  });
}

/// Whether an element's set has widened to "anything" in `after`. The oracle knows nothing of such
/// an element, so a value picked for it shows nothing.
bool hasLostAnElement(const Evaluation &expected, const Evaluation &after) {
  return !llvm::all_of(llvm::seq(expected.observables.size()), [&](size_t i) {
    return llvm::equal(expected.result(i).sets, after.result(i).sets,
                       [](const AcceptableSet &whole, const AcceptableSet &part) {
                         return includes(whole, part) || part.isUninitialised() ||
                                part != FloatSet::anything();
                       });
  });
}

/// Checks each run at each stop. Returns the most steps that any run came through. With `standsIn`,
/// the oracle's results take the place of the generated code's.
size_t followRuns(Judgement &judgement, const Route &route, bool standsIn) {
  const int64_t allowed = judgement.runsCompared > 0 ? kWorkBesideRuntime : kWorkWithoutRuntime;
  EvaluationOptions options{.fuelShare = static_cast<double>(allowed) / Fuel::kMostSteps};
  int64_t work = allowed;
  size_t reached = 0;
  std::vector<SharedOps> shared;
  for (const Stop &stop : route.stops)
    shared.emplace_back(judgement.testCase->function, stop.after.function);
  for (auto [run, expected] : llvm::enumerate(judgement.expected)) {
    if (expected.refusal || expected.isForgiven() ||
        (!standsIn && expected.frame.fuel().spent() > work))
      continue;
    size_t length = route.length;
    bool isSettled = true;
    bool mayPick = true;
    for (auto [stop, ops] : llvm::zip(route.stops, shared)) {
      auto execute = [&](Frame &frame, const Node &node) { ops.execute(expected, frame, node); };
      options.execute = execute;
      StepCheck check = work > 0 ? checkStep(expected, stop.after, run, options) : StepCheck();
      work -= check.work;
      if (!check.symptoms.empty())
        judgement.failures.push_back(failureOf(expected, check, run));
      if (!check.after || !check.symptoms.empty()) {
        length = stop.step;
        break;
      }
      isSettled = standsIn && isAllAcceptable(expected, *check.after);
      // Where a runtime is at hand, it tells which of its values a wider set gives.
      mayPick = standsIn && !isSettled && !judgement.options.skipsIdle &&
                !hasLostAnElement(expected, *check.after);
    }
    reached = std::max(reached, length);
    if (!standsIn || work <= 0 || length < judgement.testCase->steps.size())
      continue;
    if (isSettled)
      judgement.accept(run);
    else if (std::optional<Attempt> attempt =
                 mayPick ? interpret(expected, route.stops.back().after, run) : std::nullopt)
      judgement.compare(run, std::move(*attempt));
  }
  return reached;
}

} // namespace

void checkOwnSteps(Judge &judge, Judgement &judgement) {
  const LoweringOptions &options = judgement.options;
  if (!options.onlyAsFarAs.empty() || options.mostSteps != SIZE_MAX)
    return;
  judgement.options.checksSteps = judgement.failures.empty();
  if (!options.checksSteps || !judgement.hasDefinedRun() ||
      judgement.testCase->target != Target::Cpu)
    return;

  size_t own = judgement.testCase->steps.size();
  bool wasRun = judgement.runsCompared > 0;
  ArrayRef<uint8_t> changed = judgement.lowering.changed;
  changed = changed.drop_back(judgement.stage() == Stage::InStep && !changed.empty() ? 1 : 0);
  // The finishing steps are checked only if the case has no steps of its own and was not run.
  changed = changed.take_front(wasRun || own > 0 ? own : SIZE_MAX);
  if (wasRun ? !llvm::is_contained(changed, 1) : changed.empty())
    return;
  Route route = readSteps(judge, judgement, changed.size());
  // As in a run of the code, only the end counts. Blame looks at each step.
  if (options.skipsIdle && !route.stops.empty())
    route.stops.erase(route.stops.begin(), route.stops.end() - 1);
  auto lacksRule = [](const Evaluation &reference) {
    return reference.refusal && reference.refusal->verdict == Verdict::Unsupported;
  };
  // The oracle never stands in for a runner, because the runner is itself under test.
  bool standsIn =
      !wasRun && !options.isForRunner && own > 0 && route.length == own &&
      !(judgement.testCase->hasGivenRuns && llvm::any_of(judgement.expected, lacksRule));
  size_t reached = followRuns(judgement, route, standsIn);
  if (TimeLimit::isOver() && judgement.failures.empty()) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = kCutShort;
    return;
  }

  std::string whyNotRun = judgement.reason;
  bool leftOutGivenRun = judgement.testCase->hasGivenRuns &&
                         llvm::any_of(llvm::enumerate(judgement.expected), [&](const auto &run) {
                           return !run.value().refusal && !judgement.hasCompared(run.index());
                         });
  if (!wasRun && judgement.runsCompared > 0 && !leftOutGivenRun)
    judgement.verdict = Verdict::Pass;
  if (options.runsNothing && judgement.runsCompared == 0 && judgement.verdict == Verdict::Pass) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = route.length < own
                           ? "the oracle cannot read what " + judgement.steps[route.length].name() +
                                 " makes, and nothing is run"
                           : "the oracle cannot follow the steps' output, and nothing is run";
  }
  judgement.conclude();
  if (wasRun || options.runsNothing || reached == 0 || !judgement.failures.empty())
    return;
  std::string extent = "checked step by step as far as " + judgement.steps[reached - 1].name();
  judgement.reason = judgement.verdict == Verdict::Pass ? extent + ", and not run: " + whyNotRun
                                                        : judgement.reason + "; " + extent;
}

} // namespace plumb
