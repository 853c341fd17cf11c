#include "triage/Finding.h"

#include "triage/Reducer.h"
#include "triage/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace plumb {
namespace {

/// Starting at the guilty step exposes IR in which the blame can move again.
constexpr int kMostRestarts = 4;

bool followEarlierFault(Judge &judge, Reducer &reducer) {
  std::optional<Judgement> earlier = judgeEarlierFault(judge, reducer.best());
  if (earlier)
    reducer.follow(*earlier);
  return earlier.has_value();
}

/// Moves the case to where its fault is; false if it is there already.
bool restart(Judge &judge, Reducer &reducer) {
  if (followEarlierFault(judge, reducer))
    return true;
  Blame blame = blameStep(judge, *reducer.best().subject, reducer.options());
  if (blame.step.empty())
    return false;
  return llvm::any_of(
      std::array{startAtGuiltyStep(blame), blame.plainer},
      [&](const std::optional<Case> &other) { return other && reducer.adopt(*other); });
}

/// LLVM's code generator has bugs of its own, of which no step is guilty.
bool isCodeGeneratorsFault(Judge &judge, const Blame &blame) {
  const Case &testCase = *blame.traced.subject;
  const Failure &failure = blame.traced.failures.front();
  bool diesInLLVM =
      blame.traced.reachedLLVM && failure.isInCompiler() && failure.verdict >= Verdict::Hang;
  return (diesInLLVM || (!blame.certain && failure.isWrongValue())) &&
         testCase.target == Target::Cpu && !testCase.optimize &&
         judge.judge(testCase, {.carefulCodegen = true}).verdict == Verdict::Pass;
}

/// Adds the triggers of the cases that it passes through. False if it stops because a bug is
/// recognised.
bool reduce(Judge &judge, Reducer &reducer, Recognizer recognize, std::vector<Trigger> &triggers) {
  auto isRecognized = [&](bool isMinimal) {
    // A case that may yet shrink must not teach a trigger that has no ops.
    if (Trigger trigger = triggerOf(reducer.best()); isMinimal && !trigger.ops.empty())
      triggers.push_back(trigger);
    return recognize && recognize(reducer.best());
  };
  bool isHang = reducer.best().verdict == Verdict::Hang;
  // A compiler that has been handed undefined IR is slow to reduce: it fails by chance.
  auto isRecognizedEarlier = [&] {
    return !isHang && !judge.setup.tool && followEarlierFault(judge, reducer) &&
           isRecognized(/*isMinimal=*/false);
  };
  if (recognize && isRecognizedEarlier())
    return false;
  // Steps and ops go first: they cost little, and often show a repeat.
  reducer.run({shrinkRuns, shrinkSteps, shrinkGraph});
  if (isRecognized(/*isMinimal=*/false) || isRecognizedEarlier())
    return false;
  for (int restarts = 0; restarts <= kMostRestarts; ++restarts) {
    for (Shrinker shrinker : kShrinkers)
      if (reducer.run(shrinker) && isRecognized(/*isMinimal=*/false))
        return false;
    reducer.run(kShrinkers);
    if (isRecognized(/*isMinimal=*/true))
      return false;
    if (isHang || !restart(judge, reducer))
      break;
  }
  while (reducer.run({substituteOps, substituteValues}))
    reducer.run(kShrinkers);
  return true;
}

} // namespace

Finding findingOf(Blame blame) {
  Trigger trigger = triggerOf(blame.traced);
  std::string signature = signatureOf(blame, trigger);
  std::vector<std::string> ops = opNames(blame.traced.subject->function);
  blame.traced.lowering.snapshots.clear();
  return {std::move(blame), signature, ops, "", {trigger}};
}

std::optional<Finding> describe(Judge &judge, const Case &testCase) {
  Blame blame = blameStep(judge, testCase, {/*roundTrip=*/true});
  return blame.step.empty() ? std::nullopt : std::optional(findingOf(std::move(blame)));
}

std::optional<Finding> investigate(Judge &judge, const Judgement &failing, Recognizer recognize) {
  bool isHang = failing.verdict == Verdict::Hang;
  std::vector<Trigger> triggers;
  std::shared_ptr<const Case> reduced;
  {
    Reducer reducer(judge, failing);
    if (!reduce(judge, reducer, recognize, triggers))
      return Finding{{}, "", {}, "", triggers};
    reduced = reducer.best().subject;
  }

  judge.renew();
  LoweringOptions options{failing.inRoundTrip};
  // The original hang outlasted the full limit; this one has to outlast a part.
  double fullSeconds = judge.cpuSeconds;
  llvm::SaveAndRestore limit(judge.cpuSeconds, fullSeconds / (isHang ? 10 : 1));
  Blame blame = blameStep(judge, *reduced, options);
  if (blame.step.empty())
    blame = blameStep(judge, *failing.subject, options);
  // The step was only slow, and what comes after it has not been reduced.
  if (isHang && !blame.step.empty() && blame.traced.verdict < Verdict::Hang) {
    judge.cpuSeconds = fullSeconds;
    return investigate(judge, blame.traced, recognize);
  }
  if (blame.step.empty() || isCodeGeneratorsFault(judge, blame))
    return std::nullopt;
  Finding finding = findingOf(blame);
  // With its steps written out, `mlir-opt --run-reproducer` shows the fault.
  if (Case written =
          blame.step == "fold" && blame.plainer ? *blame.plainer : endAtGuiltyStep(blame);
      written != finding.testCase() && !isHang)
    if (Blame same = blameStep(judge, written, options);
        !same.step.empty() && findingOf(same).signature == finding.signature) {
      finding.blame = findingOf(same).blame;
      blame = std::move(same);
    }
  finding.pattern = blamePattern(judge, blame, options);
  finding.triggers.insert(finding.triggers.begin(), triggers.begin(), triggers.end());
  return finding;
}

} // namespace plumb
