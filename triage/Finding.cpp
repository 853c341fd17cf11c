#include "triage/Finding.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// The first case outlasted the full limit, so the reduced one need only outlast this part of it.
constexpr double kHangConfirmationShare = 0.1;

std::optional<Blame> judgeAgain(const Probe &probe, Case testCase, const Blame &like,
                                const Limits &limits) {
  Judgement judgement = probe.judge.judge(std::move(testCase),
                                          {.roundTrip = true,
                                           .carefulCodegen = like.judgement->options.carefulCodegen,
                                           .checksSteps = like.judgement->options.checksSteps,
                                           .cutsAtResults = like.judgement->options.cutsAtResults},
                                          limits);
  if (judgement.failures.empty())
    return std::nullopt;
  for (Blame &blame : blameSteps(probe.judge, std::move(judgement)))
    if ((blame.evidence == Evidence::Compiler) == (like.evidence == Evidence::Compiler) &&
        (blame.pass() == like.pass() || blame.firstSuspect || like.firstSuspect))
      if (std::optional<Blame> own =
              probe.base ? notInherited(probe.judge, *probe.base, blame) : blame)
        return own;
  return std::nullopt;
}

} // namespace

std::vector<ReleaseVerdict> releasesOf(Judges &judges, const Case &testCase, Verdict onSubject) {
  if (!judges.compilers.isBaseGiven)
    return {};
  auto verdictOf = [](const Judge &judge, Verdict verdict) -> ReleaseVerdict {
    return {judge.setup.tool ? judge.setup.tool->name : "linked", judge.version(),
            nameOf(verdict).str()};
  };
  return {verdictOf(*judges.base, judges.base->judge(testCase).verdict),
          verdictOf(judges.subject, onSubject)};
}

Symptoms firstSymptoms(const Blame &blame) {
  return blame.runs.empty() ? Symptoms{{}} : blame.runs.begin()->second;
}

Finding findingOf(Judge &judge, Blame blame) {
  std::string signature = titleOf(factsOf(judge, blame), firstSymptoms(blame));
  // A report explains the first failure.
  std::vector<Failure> &failures = blame.judgement->failures;
  auto own = llvm::find_if(failures, [&](const Failure &failure) {
    return blame.runs.empty() ? !failure.run : failure.run == blame.runs.begin()->first;
  });
  if (own != failures.end())
    std::rotate(failures.begin(), own, own + 1);
  blame.judgement->verdict = failures.front().verdict;
  return {std::move(blame), std::move(signature)};
}

std::optional<Finding> describe(Judge &judge, Case testCase, const Limits &limits) {
  Judgement judgement =
      judge.judge(std::move(testCase), {.roundTrip = true, .checksSteps = true}, limits);
  if (judgement.failures.empty())
    return std::nullopt;
  std::vector<Blame> blames = blameSteps(judge, std::move(judgement));
  if (blames.empty())
    return std::nullopt;
  return findingOf(judge, blames.back().runs.empty() ? blames.back() : blames.front());
}

std::optional<Blame> judgeToEnd(const Probe &probe, const Blame &blame) {
  Limits limits;
  limits.cpuSeconds *= blame.judgement->verdict == Verdict::Hang ? kHangConfirmationShare : 1;
  // With its steps written out, `mlir-opt --run-reproducer` shows the fault.
  Case written = endAtGuiltyStep(blame);
  std::optional<Blame> shown = judgeAgain(probe, written, blame, limits);
  if ((!shown || shown->id.step != blame.id.step) && written != blame.testCase())
    return judgeAgain(probe, blame.testCase(), blame, limits);
  return shown;
}

Finding confirm(const Probe &probe, Reduced reduced, const Blame &original,
                const Deadline &isLate) {
  // Drops a reduced case that has come to fail in a later step: its report would show that instead.
  auto judgeReduced = [&] {
    std::optional<Blame> blame = judgeToEnd(probe, reduced.blame);
    return blame && blame->judgement->failsInCompiler() && original.judgement->runsCompared > 0
               ? std::nullopt
               : blame;
  };
  // A fault that depends on what earlier cases left in the worker shows only before `renew`.
  std::optional<Blame> before;
  if (reduced.blame.id.kind != FailureKind::Hang)
    before = judgeReduced();
  probe.judge.renew();
  std::optional<Blame> shown = judgeReduced();
  if (!shown) {
    probe.judge.renew();
    shown = judgeAgain(probe, original.testCase(), original, {});
    reduced.isMinimal &= !shown && before;
    // The oracle alone led to a case that comes out right when it is run.
    if (shown && !before && shown->evidence == Evidence::Oracle &&
        shown->judgement->runsCompared > 0) {
      shown->evidence = Evidence::Runtime;
      reduced = reduce(probe, findCore(probe, *shown, isLate).blame, isLate);
      shown = reduced.blame;
    }
  }
  // LLVM's optimizer may turn poison into a wrong value that the stock tools show.
  if (shown && shown->judgement->failures.front().isByOracle) {
    Case optimized = shown->testCase();
    optimized.optimize = true;
    if (std::optional<Blame> run = judgeAgain(probe, std::move(optimized), *shown, {});
        run && !run->judgement->failures.front().isByOracle)
      shown = std::move(run);
  }
  Finding finding = findingOf(probe.judge, shown.value_or(before.value_or(original)));
  finding.isConfirmed = shown.has_value();
  finding.isReduced = reduced.isMinimal;
  if (finding.isConfirmed && finding.isReduced)
    finding.pattern = blamePattern(probe.judge, finding.blame);
  return finding;
}

bool isCodeGeneratorsFault(Judge &judge, const Blame &blame) {
  const Judgement &judgement = *blame.judgement;
  bool diesInLLVM = judgement.stage() == Stage::InBackend && blame.evidence == Evidence::Compiler;
  if ((!diesInLLVM && !blame.firstSuspect) || blame.testCase().target != Target::Cpu ||
      blame.testCase().optimize || judgement.options.carefulCodegen ||
      judgement.options.isForRunner)
    return false;
  bool cuts = judgement.options.cutsAtResults;
  Judgement careful = judge.judge(
      blame.testCase(), {.keepText = true, .carefulCodegen = true, .cutsAtResults = cuts});
  if (careful.runsCompared == 0 || !careful.failures.empty())
    return false;
  // A pass that is wrong only at times would look the same, but for the IR that it made.
  Judgement quick = judge.judge(blame.testCase(), {.keepText = true, .cutsAtResults = cuts});
  return !quick.failures.empty() && quick.reachedBackend() &&
         (diesInLLVM ||
          quick.lowering.snapshots.back().text == careful.lowering.snapshots.back().text);
}

} // namespace plumb
