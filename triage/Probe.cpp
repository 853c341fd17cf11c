#include "triage/Probe.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// A candidate gets this much more than three times the case's own time. That is what each one
/// that hangs costs.
constexpr double kCandidateCpuSeconds = 0.15;

using Test = llvm::function_ref<bool(const Blame &)>;

bool isSame(const Blame &blame, const Blame &like) {
  // A guessed step changes as steps are dropped, and may become a certain one once the ops that the
  // oracle cannot read are gone. Those ops are judged again, in the remainder.
  if (like.firstSuspect)
    return blame.id.kind == like.id.kind && (!blame.firstSuspect || blame.id.site == like.id.site);
  return blame.pass() == like.pass() && blame.id.kind == like.id.kind &&
         blame.id.site == like.id.site &&
         (like.id.kind != FailureKind::Crash ||
          ArrayRef(blame.id.frames).take_front() == ArrayRef(like.id.frames).take_front());
}

Limits limitsLike(const Judgement &model) {
  Limits limits = model.limits;
  limits.cpuSeconds =
      std::min(limits.cpuSeconds,
               kCandidateCpuSeconds + (model.verdict == Verdict::Hang ? 0 : 3 * model.seconds));
  return limits;
}

/// Only as much is done with a candidate as the evidence needs.
std::optional<std::pair<size_t, Blame>> firstThat(const Probe &probe, std::vector<Case> candidates,
                                                  const Blame &like, StringRef pass, bool roundTrip,
                                                  Test test) {
  const Judgement &model = *like.judgement;
  LoweringOptions options{.roundTrip = roundTrip,
                          .trace = like.evidence != Evidence::Compiler,
                          .carefulCodegen = model.options.carefulCodegen,
                          .checksSteps = model.options.checksSteps,
                          .cutsAtResults = model.options.cutsAtResults};
  if (like.evidence == Evidence::Oracle ||
      (like.evidence == Evidence::Compiler && like.step() && model.stage() != Stage::AfterSteps))
    options.onlyAsFarAs = pass;
  if (probe.isOnBase)
    for (Case &candidate : candidates)
      candidate = withStepsOf(probe.judge, std::move(candidate));

  std::vector<Judgement> judgements =
      probe.judge.judgeAll(std::move(candidates), options, limitsLike(model));
  for (auto [i, judgement] : llvm::enumerate(judgements)) {
    std::vector<Blame> blames;
    if (like.evidence == Evidence::Compiler && isFinding(judgement.lowering.ruling.verdict))
      blames = {blameCompiler(std::make_shared<Judgement>(std::move(judgement)))};
    else if (like.evidence == Evidence::Oracle ||
             (like.evidence == Evidence::Runtime && !judgement.failures.empty() &&
              !judgement.failsInCompiler()))
      blames = blameSteps(probe.judge, std::move(judgement));
    for (Blame &blame : blames) {
      if ((blame.evidence == Evidence::Compiler) != (like.evidence == Evidence::Compiler) ||
          !test(blame))
        continue;
      std::optional<Blame> own =
          probe.base ? notInherited(probe.judge, *probe.base, blame) : std::move(blame);
      if (!own)
        continue;
      // A failure that only a run could show keeps that evidence, so later candidates are run too.
      own->evidence = like.evidence;
      return std::pair(i, std::move(*own));
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<std::pair<size_t, Blame>> Probe::firstSame(std::vector<Case> candidates,
                                                         const Blame &like) const {
  return firstThat(*this, std::move(candidates), like, like.pass(),
                   like.judgement->stage() == Stage::InRoundTrip,
                   [&](const Blame &blame) { return isSame(blame, like); });
}

std::optional<Blame> Probe::same(Case candidate, const Blame &like) const {
  auto found = firstSame({std::move(candidate)}, like);
  return found ? std::optional(std::move(found->second)) : std::nullopt;
}

std::optional<Blame> Probe::moved(Case candidate, const Blame &like, StringRef pass) const {
  // A tool shows a broken constant without being asked to, and the linked MLIR does not.
  auto found =
      firstThat(*this, {std::move(candidate)}, like, pass,
                /*roundTrip=*/like.evidence == Evidence::Compiler, [&](const Blame &blame) {
                  return (blame.pass() == pass || (blame.firstSuspect && like.firstSuspect)) &&
                         (like.evidence == Evidence::Compiler || blame.id.kind == like.id.kind);
                });
  return found ? std::optional(std::move(found->second)) : std::nullopt;
}

bool Probe::runsWrong(Case candidate, const Blame &like) const {
  const Judgement &model = *like.judgement;
  Judgement judgement =
      judge.judge(isOnBase ? withStepsOf(judge, std::move(candidate)) : std::move(candidate),
                  {.carefulCodegen = model.options.carefulCodegen,
                   .checksSteps = model.options.checksSteps,
                   .cutsAtResults = model.options.cutsAtResults},
                  limitsLike(model));
  return !judgement.failures.empty() && !judgement.failsInCompiler();
}

bool Probe::findsWrongCode(Case candidate, const Blame &like) const {
  return firstThat(*this, {std::move(candidate)}, like, like.pass(), /*roundTrip=*/false,
                   [](const Blame &) { return true; })
      .has_value();
}

std::optional<Blame> Probe::plainer(const Blame &blame) const {
  if (!blame.step() || blame.firstSuspect || blame.id.kind == FailureKind::ResidualOp)
    return std::nullopt;
  Case other = blame.testCase();
  other.steps = ArrayRef(blame.judgement->steps).take_front(blame.position + 1).vec();
  for (const Step &step : {foldOnlyStep(), canonicalizeStep()}) {
    if (*blame.step() == step)
      break;
    other.steps.back() = step;
    // A fold hook's broken constant crashes the first code that reads it, so any site will do.
    if (std::optional<Blame> found = moved(other, blame, step.passName());
        found && found->position + 1 == found->testCase().steps.size() &&
        (step == foldOnlyStep() || found->id.site == blame.id.site))
      return found;
  }
  return std::nullopt;
}

} // namespace plumb
