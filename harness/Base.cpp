#include "harness/Base.h"

#include "compiler/linked/LinkedCompiler.h"
#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

bool failsUpTo(Judge &base, Case start, const Blame &blame, std::string startText = "") {
  // The base gets the time that the subject had.
  LoweringOptions options{.roundTrip = true,
                          .startText = std::move(startText),
                          .hurriedSteps = blame.judgement->options.hurriedSteps,
                          .hurriedShare = blame.judgement->options.hurriedShare};
  if (blame.step() && blame.judgement->stage() != Stage::AfterSteps)
    options.onlyAsFarAs = blame.pass();
  Judgement judged =
      base.judge(withStepsOf(base, std::move(start)), options, blame.judgement->limits);
  if (!isFinding(judged.lowering.ruling.verdict))
    return false;
  Blame own = blameCompiler(std::make_shared<Judgement>(std::move(judged)));
  // The same pass failing at another site counts too: how a step fails after an invalid read is
  // chance, and a build with assertions stops sooner. Only a residual op must be the same op.
  return own.pass() == blame.pass() &&
         (own.id.site == blame.id.site ||
          (own.id.kind != FailureKind::ResidualOp && blame.id.kind != FailureKind::ResidualOp));
}

bool sharesCompilersFailure(Judge &subject, Judge &base, const Blame &blame) {
  Judgement &judgement = *blame.judgement;
  if (blame.isAtEndOfPipeline())
    return withStepsOf(base, blame.testCase()).steps == blame.testCase().steps &&
           failsUpTo(base, blame.testCase(), blame);
  if (blame.step() && !base.complaintAbout(*blame.step()).empty())
    return false;
  subject.trace(judgement, blame.position, judgement.loweredRun);
  auto [start, position] = latestStart(blame, /*editable=*/false);
  if (failsUpTo(base, start, blame))
    return true;
  // An older release can only be given a `Case`, which is printed in its syntax, and never IR text.
  if (position == blame.position || base.release() < kCaseRelease)
    return false;
  subject.trace(judgement, blame.position, judgement.loweredRun, /*keepsText=*/true);
  if (judgement.lowering.snapshots.size() < blame.position)
    return false;
  start.steps = ArrayRef(judgement.steps).slice(blame.position).take_front().vec();
  return failsUpTo(base, std::move(start), blame,
                   judgement.lowering.snapshots[blame.position - 1].text);
}

/// Whether each element of the subject's is acceptable or the base's own.
template <typename IsAcceptable, typename Elements>
bool isNoWorse(const Elements &own, const Elements &bases, IsAcceptable isAcceptable) {
  return own.size() == bases.size() && llvm::all_of(llvm::seq(own.size()), [&](size_t i) {
           return own[i] == bases[i] || isAcceptable(i);
         });
}

bool meansTheSame(const Evaluation &source, const Evaluation &own, const Evaluation &bases) {
  if (own.refusal || bases.refusal)
    return own.refusal && bases.refusal;
  return llvm::all_of(llvm::seq(own.observables.size()), [&](size_t i) {
    const SetTensor &result = own.result(i);
    return result.shape == bases.result(i).shape &&
           isNoWorse(result.sets, bases.result(i).sets, [&](size_t element) {
             return result.shape == source.result(i).shape &&
                    overlap(source.result(i).sets[element], result.sets[element], result.element);
           });
  });
}

bool gaveTheSame(const Judgement &own, const Judgement &bases, size_t run) {
  auto faultIn = [&](const Judgement &judgement) -> std::optional<Verdict> {
    for (const Failure &failure : judgement.failures)
      if (failure.run == run && !failure.isWrongValue())
        return failure.verdict;
    return std::nullopt;
  };
  if (faultIn(own) || faultIn(bases))
    return faultIn(own) == faultIn(bases);
  if (run >= bases.actual.size() || bases.actual[run].empty())
    return false;
  return llvm::all_of(llvm::seq(own.actual[run].size()), [&](size_t i) {
    // The base may have started from buffers, and so shows its arguments too.
    const Observable &shown = own.expected[run].observables[i];
    ArrayRef<Observable> ofBase = bases.expected[run].observables;
    const Observable *same =
        llvm::find_if(ofBase, [&](const Observable &each) { return each.name() == shown.name(); });
    if (same == ofBase.end())
      return false;
    const Tensor &result = own.actual[run][i];
    const Tensor &other = bases.actual[run][same - ofBase.begin()];
    const SetTensor &expected = own.expected[run].result(i);
    return result.shape == other.shape && isNoWorse(result.bits, other.bits, [&](size_t element) {
             return expected.sets[element].contains(result.at(element));
           });
  });
}

} // namespace

Case withStepsOf(Judge &base, Case testCase) {
  llvm::erase_if(testCase.steps,
                 [&](const Step &step) { return !base.complaintAbout(step).empty(); });
  return testCase;
}

bool failsToCompile(Judge &base, const Blame &blame) {
  LoweringOptions options{.roundTrip = true, .mostSteps = blame.position + 1};
  return base.judge(withStepsOf(base, blame.testCase()), options, blame.judgement->limits)
      .failsInCompiler();
}

std::optional<Blame> notInherited(Judge &subject, Judge &base, const Blame &blame) {
  if (blame.evidence == Evidence::Compiler)
    return sharesCompilersFailure(subject, base, blame) ? std::nullopt : std::optional(blame);
  if (!blame.firstSuspect && !base.complaintAbout(*blame.step()).empty())
    return blame;

  const Judgement &judgement = *blame.judgement;
  auto [start, position] = latestStart(blame, /*editable=*/false);
  Blame own = blame;
  if (blame.evidence == Evidence::Oracle && position == blame.position) {
    start.steps = {*blame.step()};
    Lowering lowering =
        base.judge(start, {.trace = true, .mostSteps = 1}, judgement.limits).lowering;
    std::optional<Case> after = caseAfter(start, judgement.lowering.snapshots[position]);
    std::optional<Case> bases =
        lowering.snapshots.empty() ? std::nullopt : caseAfter(start, lowering.snapshots.front());
    std::erase_if(own.runs, [&](const auto &entry) {
      if (!after || !bases)
        return false;
      const Evaluation &source = judgement.expected[entry.first];
      Evaluation ofBase = evaluateLowered(source, *bases, entry.first);
      return (ofBase.leaks || !entry.second.contains(leak())) &&
             meansTheSame(source, evaluateLowered(source, *after, entry.first), ofBase);
    });
  } else {
    // The base runs without the passes that it lacks. If it still gives the same wrong bits, those
    // passes had no part in the failure.
    auto dropShared = [&](Case from) {
      Judgement bases = base.judge(withStepsOf(base, std::move(from)),
                                   {.checksSteps = judgement.options.checksSteps,
                                    .cutsAtResults = judgement.options.cutsAtResults},
                                   judgement.limits);
      std::erase_if(own.runs, [&](const auto &entry) {
        return judgement.runsCompared > 0 && gaveTheSame(judgement, bases, entry.first);
      });
      return bases;
    };
    // A step's output may do what has no meaning in a source, and is then not run.
    Judgement bases = dropShared(std::move(start));
    if (position > 0 && llvm::any_of(llvm::make_first_range(own.runs), [&](size_t run) {
          return run >= bases.expected.size() || bases.expected[run].refusal;
        }))
      dropShared(blame.testCase());
  }
  return own.runs.empty() ? std::nullopt : std::optional(std::move(own));
}

} // namespace plumb
