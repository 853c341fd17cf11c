#include "harness/Blame.h"

#include "edits/Parts.h"
#include "edits/Traits.h"
#include "harness/Trails.h"
#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace plumb {
namespace {

/// Each costs a compile.
constexpr size_t kMostPatternsTried = 12;

std::string nameAt(const Judgement &judgement, size_t position) {
  if (position < judgement.steps.size())
    return judgement.steps[position] == foldOnlyStep() ? "fold" : judgement.steps[position].name();
  if (judgement.stage() == Stage::Parsing)
    return "parse";
  if (judgement.stage() == Stage::AfterSteps)
    return "end-of-pipeline";
  if (judgement.options.isForRunner)
    return "runner";
  return judgement.testCase->target == Target::Cpu ? "llvm" : "to-spirv";
}

/// Guesses the guilty step among those from `first` on, whose output the oracle cannot read. A
/// reduced case's own steps are all needed, so the last is at fault and those before it only lead
/// there.
size_t guessAmongUnreadable(const Judgement &judgement, size_t first, const Failure &failure) {
  size_t own = judgement.testCase->steps.size();
  if (judgement.testCase->optimize)
    return judgement.steps.size();
  bool dependsOnDriver = failure.isWrongValue() && !failure.cause.empty();
  if (own > first && !dependsOnDriver)
    return own - 1;
  // A step that makes ops on tensors which have no rule is the likeliest itself.
  ArrayRef<Snapshot> snapshots = judgement.lowering.snapshots;
  if (!dependsOnDriver && first < snapshots.size() && snapshots[first].symbols &&
      llvm::any_of(snapshots[first].symbols->function.types, std::mem_fn(&Type::isTensor)))
    return first;
  bool computes = false;
  walk((first > 0 && first <= snapshots.size() && snapshots[first - 1].symbols
            ? snapshots[first - 1].symbols->function
            : judgement.testCase->function)
           .body,
       [&](const Node &node) {
         computes |= !node.isConstant() && (node.dialect() == "arith" || node.dialect() == "math");
       });
  size_t guess = first;
  int least =
      (computes && failure.isWrongValue()) || judgement.testCase->target == Target::Vulkan ? 1 : 2;
  // A value that is wrong under only some of a driver's allowed behaviours does not come from the
  // lowering of a math function.
  int most = dependsOnDriver ? 1 : 2;
  for (size_t i = first; i < judgement.steps.size(); ++i)
    for (const FinishingStep &finishing : finishingSteps(judgement.testCase->target))
      if (finishing.suspicion >= least && finishing.suspicion <= most &&
          finishing.step == judgement.steps[i]) {
        guess = i;
        least = finishing.suspicion + 1;
      }
  return guess;
}

/// A blame for one run; nothing if the run is right as far as it went.
std::optional<Blame> blameRun(const std::shared_ptr<Judgement> &judgement, size_t run,
                              Trail trail) {
  Blame blame{{.site = normalizeDiagnostic(trail.site)},
              Evidence::Oracle,
              judgement,
              trail.wrong.value_or(0)};
  if (!trail.wrong) {
    auto isOfRun = [&](const Failure &failure) { return failure.run == run; };
    auto failure = llvm::find_if(judgement->failures, isOfRun);
    if (failure == judgement->failures.end())
      return std::nullopt;
    blame.evidence = Evidence::Runtime;
    if (!trail.allows) {
      blame.firstSuspect = trail.doubtful.value_or(judgement->steps.size());
      blame.widener = trail.widener;
    }
    blame.position = trail.allows ? *trail.allows
                                  : guessAmongUnreadable(*judgement, *blame.firstSuspect, *failure);
    if (isDeath(failure->verdict))
      blame.id.site = normalizeDiagnostic(failure->cause);
    for (const Failure &each : llvm::make_filter_range(judgement->failures, isOfRun))
      if (!each.isWrongValue())
        trail.symptoms.insert(each.isLeak ? leak() : symptomOf(each.verdict));
      else if (const Tensor &actual = judgement->actual[run][each.result]; each.element)
        addSymptoms(judgement->expected[run].result(each.result), SetTensor::of(actual),
                    trail.symptoms);
      else
        trail.symptoms.insert(wrongShape());
  }
  blame.id.step = nameAt(*judgement, blame.position);
  if (llvm::all_of(trail.symptoms, std::mem_fn(&Symptom::isZeroSign)))
    blame.id.kind = FailureKind::ZeroSign;
  else
    std::erase_if(trail.symptoms, std::mem_fn(&Symptom::isZeroSign));
  blame.runs[run] = std::move(trail.symptoms);
  blame.isCarriedOn =
      trail.isCarriedOn && llvm::none_of(judgement->failures, [&](const Failure &each) {
        return each.run == run && !each.isWrongValue();
      });
  return blame;
}

} // namespace

StringRef nameOf(FailureKind kind) {
  return llvm::find_if(kFailureKinds, [&](const auto &row) { return row.first == kind; })->second;
}

Blame blameCompiler(std::shared_ptr<Judgement> failed) {
  const Ruling &ruling = failed->lowering.ruling;
  // An op that the finishing steps left is put down to the last of them.
  bool isInStep =
      failed->stage() == Stage::InStep || failed->stage() == Stage::InRoundTrip ||
      (failed->stage() == Stage::AfterSteps && failed->lowering.progress.finishing != 0);
  size_t position = failed->steps.size() - (isInStep ? 1 : 0);
  const auto *kind = llvm::find_if(
      kFailureKinds, [&](const auto &row) { return row.second == nameOf(ruling.verdict); });
  // An assertion's text is the same for every input.
  FailureId id{kind->first, nameAt(*failed, position),
               StringRef(ruling.diagnostic).contains("Assertion `")
                   ? ruling.diagnostic
                   : normalizeDiagnostic(ruling.diagnostic),
               ruling.frames};
  return {std::move(id), Evidence::Compiler, std::move(failed), position};
}

std::vector<Blame> blameSteps(Judge &judge, Judgement judgement) {
  return blameSteps(judge, std::make_shared<Judgement>(std::move(judgement)));
}

std::vector<Blame> blameSteps(Judge &judge, const std::shared_ptr<Judgement> &judgement) {
  std::optional<Blame> ofCompiler;
  if (isFinding(judgement->lowering.ruling.verdict))
    ofCompiler = blameCompiler(judgement);

  // Where the code was run, only the runs that failed are in doubt.
  Trails trails;
  for (const Failure &failure : judgement->failures)
    if (failure.run)
      trails[*failure.run];
  for (auto [run, reference] : llvm::enumerate(judgement->expected))
    if (judgement->runsCompared == 0 && !reference.refusal && !reference.isForgiven())
      trails[run];
  // The IR after a step cannot be cut where the source was.
  if (judgement->options.cutsAtResults)
    llvm::for_each(llvm::make_second_range(trails), [](Trail &trail) { trail.doubtful = 0; });
  else if (ofCompiler)
    followToFailure(judge, *judgement, ofCompiler->position, trails);
  else
    followToEnd(judge, *judgement, trails);

  std::vector<Blame> blames;
  for (auto &[run, trail] : trails) {
    if (!trail.broken.empty()) {
      judgement->excuse(run, trail.broken);
      continue;
    }
    std::optional<Blame> blame = blameRun(judgement, run, std::move(trail));
    if (!blame)
      continue;
    auto alike = llvm::find_if(blames, [&](const Blame &other) {
      return std::tie(other.position, other.evidence, other.id.kind, other.id.site) ==
             std::tie(blame->position, blame->evidence, blame->id.kind, blame->id.site);
    });
    if (alike == blames.end()) {
      blames.push_back(std::move(*blame));
      continue;
    }
    alike->runs.merge(blame->runs);
    alike->isCarriedOn &= blame->isCarriedOn;
  }
  std::ranges::sort(blames, {}, [](const Blame &blame) {
    return std::tuple(blame.id.kind == FailureKind::ZeroSign, blame.position,
                      blame.runs.begin()->first);
  });
  if (ofCompiler)
    blames.push_back(std::move(*ofCompiler));
  return blames;
}

std::string describeSuspects(const Blame &blame) {
  size_t end = blame.judgement->steps.size();
  std::string text;
  for (size_t i = blame.firstSuspect.value_or(end); i < end; ++i)
    text += nameAt(*blame.judgement, i) + ", ";
  return text.empty() ? "" : text + nameAt(*blame.judgement, end);
}

std::string blamePattern(Judge &judge, const Blame &blame) {
  // A tool does not report which patterns it applied, and a fold hook is no pattern.
  if (judge.setup.tool || !blame.step() || *blame.step() == foldOnlyStep() || blame.firstSuspect ||
      blame.id.kind == FailureKind::Hang)
    return "";
  LoweringOptions options{.roundTrip = blame.judgement->stage() == Stage::InRoundTrip,
                          .namesPatterns = true};
  Lowering watched = judge.judge(blame.testCase(), options, blame.judgement->limits).lowering;
  if (blame.position >= watched.snapshots.size())
    return blame.evidence == Evidence::Compiler ? watched.progress.pattern.data() : "";
  ArrayRef<std::string> applied = watched.snapshots[blame.position].patterns;
  if (applied.size() == 1)
    return applied.front();
  // The last pattern that the failure needs is guilty: those before it only prepare its input.
  for (const std::string &pattern : llvm::reverse(applied.take_back(kMostPatternsTried))) {
    options.skippedPattern = pattern;
    if (judge.judge(blame.testCase(), options, blame.judgement->limits).verdict == Verdict::Pass)
      return pattern;
  }
  return "";
}

Case endAtGuiltyStep(const Blame &blame) {
  Case written = blame.testCase();
  ArrayRef<Step> steps = ArrayRef(blame.judgement->steps).take_front(blame.position + 1);
  // The stock tools could not replay the harness's own passes.
  if (llvm::none_of(steps, isHarnessStep))
    written.steps = steps.vec();
  return written;
}

std::optional<Case> startAt(const Judgement &judgement, size_t position) {
  const std::vector<Snapshot> &snapshots = judgement.lowering.snapshots;
  if (position == 0)
    return *judgement.testCase;
  // The harness's own passes fill in one run's shapes.
  if (position > snapshots.size() ||
      llvm::any_of(ArrayRef(judgement.steps).take_front(position), isHarnessStep))
    return std::nullopt;
  std::optional<Case> later = caseAfter(*judgement.testCase, snapshots[position - 1]);
  if (later)
    later->steps = ArrayRef(later->steps).drop_front(std::min(position, later->steps.size())).vec();
  return later;
}

std::pair<Case, size_t> latestStart(const Blame &blame, bool editable) {
  // What is left at the end is the work of the whole pipeline.
  size_t position = blame.isAtEndOfPipeline() ? 0 : blame.firstSuspect.value_or(blame.position);
  for (;; --position)
    if (std::optional<Case> start = startAt(*blame.judgement, position);
        start && (position == 0 || !editable || !isLowLevel(start->function)))
      return {std::move(*start), position};
}

std::string normalizeDiagnostic(StringRef diagnostic) {
  static const std::array<std::pair<llvm::Regex, const char *>, 5> kNoise = {{
      {llvm::Regex("'?(tensor|memref|vector)<[^']*>'?"), "T"},
      {llvm::Regex("'(i|f|bf)[0-9]+'|'index'"), "T"},
      {llvm::Regex("\\[[-0-9?, ]*\\]|-?[0-9]+"), "N"},
      {llvm::Regex("N, d?N|T, T"), "N"},
      {llvm::Regex(" in function @.*"), ""},
  }};
  // Past this a diagnostic is an op's whole text.
  constexpr size_t kLongest = 400;
  std::string text = diagnostic.split('\n').first.take_front(kLongest).str();
  for (const auto &[pattern, replacement] : kNoise)
    while (pattern.match(text))
      text = pattern.sub(replacement, text);
  return text;
}

} // namespace plumb
