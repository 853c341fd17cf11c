#include "harness/Blame.h"

#include "edits/Parts.h"
#include "edits/Traits.h"
#include "oracles/SchedulePreconditions.h"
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
  return judgement.subject->target == Target::Cpu ? "llvm" : "to-spirv";
}

/// Among steps whose output the oracle cannot read. A reduced case's own steps are all needed, so
/// the last is at fault and those before it only lead there.
size_t guessAmongUnreadable(const Judgement &judgement, size_t first, const Failure &failure) {
  size_t own = judgement.subject->steps.size();
  if (judgement.subject->optimize)
    return judgement.steps.size();
  if (own > first)
    return own - 1;
  // A step that makes ops on tensors which have no rule is the likeliest itself.
  ArrayRef<Snapshot> snapshots = judgement.lowering.snapshots;
  if (first < snapshots.size() && snapshots[first].symbols &&
      llvm::any_of(snapshots[first].symbols->function.types, std::mem_fn(&Type::isTensor)))
    return first;
  bool computes = false;
  walk((first > 0 && first <= snapshots.size() && snapshots[first - 1].symbols
            ? snapshots[first - 1].symbols->function
            : judgement.subject->function)
           .body,
       [&](const Node &node) {
         computes |= !node.isConstant() && (node.dialect() == "arith" || node.dialect() == "math");
       });
  size_t guess = first;
  int least =
      (computes && failure.isWrongValue()) || judgement.subject->target == Target::Vulkan ? 1 : 2;
  // A value that differs between a driver's behaviours is no math function's.
  int most = failure.isWrongValue() && !failure.cause.empty() ? 1 : 2;
  for (size_t i = first; i < judgement.steps.size(); ++i)
    for (const FinishingStep &finishing : finishingSteps(judgement.subject->target))
      if (finishing.suspicion >= least && finishing.suspicion <= most &&
          finishing.step == judgement.steps[i]) {
        guess = i;
        least = finishing.suspicion + 1;
      }
  return guess;
}

/// What the oracle makes of one run, step by step.
struct Trail {
  /// The first step whose output is wrong, and how.
  std::optional<size_t> wrong;
  Symptoms symptoms;
  std::string site;
  /// The first whose output may well be the wrong value that the generated code gave.
  std::optional<size_t> allows;
  /// The first that the oracle cannot read, or whose output is too wide to clear it.
  std::optional<size_t> doubtful;
  bool isUnreadable = false;
  std::optional<size_t> widener;
  /// The first whose sets hold the wrong value, of any sort, beside the right one.
  std::optional<size_t> loosener;
  /// The precondition that a script breaks on the IR that it is given, if the source did not show
  /// it.
  std::string broken;
};

/// A set that has merely widened holds any wrong number, so that alone is no guilt. Returns whether
/// it is all that speaks against the step.
bool noteWrongValues(const Evaluation &after, const Judgement &judgement, size_t run, size_t step,
                     Trail &trail) {
  bool isInDoubt = false;
  for (const Failure &failure : judgement.failures) {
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
    bool isTelling =
        isSpecial ? !hasWidened || (!trail.widener && step + 1 >= judgement.subject->steps.size())
                  : !hasWidened && !expected.contains(set.representative(got.element));
    if (isTelling)
      trail.allows = step;
    else if (isSpecial && !trail.widener)
      trail.doubtful = trail.widener = step;
    isInDoubt |= !isTelling;
    trail.loosener = trail.loosener.value_or(step);
  }
  return isInDoubt && !trail.allows;
}

/// A step that only narrows what an earlier one has made too wide is innocent.
bool onlyNarrows(const Judgement &judgement, const std::optional<Case> &given, const Case &after,
                 size_t run, const Trail &trail, bool picksValues) {
  if (!given || !trail.loosener)
    return false;
  Evaluation before = evaluateLowered(judgement.expected[run], *given, run);
  return !before.refusal && checkStep(before, after, run, picksValues).symptoms.empty();
}

/// Where sets cannot tell, one run that the step's output permits is followed: it is wrong or not.
void followOneValue(const Judgement &judgement, const std::optional<Case> &given, const Case &after,
                    size_t run, size_t step, Trail &trail) {
  auto hasFailed = [&](const Failure &failure) { return failure.run == run; };
  StepCheck check = llvm::any_of(judgement.failures, hasFailed)
                        ? checkStep(judgement.expected[run], after, run, /*picksValues=*/true)
                        : StepCheck();
  if (!check.after) {
    trail.doubtful = trail.doubtful.value_or(step);
    trail.isUnreadable = true;
  } else if (!check.symptoms.empty() && !trail.widener) {
    trail.allows = onlyNarrows(judgement, given, after, run, trail, /*picksValues=*/true)
                       ? trail.loosener
                       : step;
  }
}

void follow(const Judgement &judgement, size_t count, std::map<size_t, Trail> &trails) {
  const std::vector<Snapshot> &snapshots = judgement.lowering.snapshots;
  const Symbols *before = judgement.subject.get();
  // The case after the last step that changed it.
  std::optional<Case> given;
  auto isOpen = [](const auto &entry) {
    return !entry.second.wrong && !entry.second.allows && !entry.second.isUnreadable &&
           entry.second.broken.empty();
  };
  for (size_t step = 0; step < count && llvm::any_of(trails, isOpen); ++step) {
    if (step < snapshots.size() && snapshots[step].symbols == *before)
      continue;
    if (given && judgement.steps[step].script) {
      given->steps = {judgement.steps[step]};
      for (auto &[run, trail] : llvm::make_filter_range(trails, isOpen))
        trail.broken =
            brokenPrecondition(*given, evaluateLowered(judgement.expected[run], *given, run).frame);
    }
    std::optional<Case> after =
        step < snapshots.size() ? caseAfter(*judgement.subject, snapshots[step]) : std::nullopt;
    for (auto &[run, trail] : llvm::make_filter_range(trails, isOpen)) {
      StepCheck check = after ? checkStep(judgement.expected[run], *after, run) : StepCheck();
      if (after && !check.after)
        followOneValue(judgement, given, *after, run, step, trail);
      else if (!check.after)
        trail = {.doubtful = trail.doubtful.value_or(step),
                 .isUnreadable = true,
                 .widener = trail.widener};
      else if (!check.symptoms.empty() &&
               onlyNarrows(judgement, given, *after, run, trail, /*picksValues=*/false))
        trail.allows = trail.loosener;
      else if (!check.symptoms.empty())
        trail = {step, std::move(check.symptoms), std::move(check.site)};
      else if (noteWrongValues(*check.after, judgement, run, step, trail))
        followOneValue(judgement, given, *after, run, step, trail);
    }
    if (after)
      before = &*snapshots[step].symbols;
    given = std::move(after);
  }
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
        trail.symptoms.insert(symptomOf(each.verdict));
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
  std::map<size_t, Trail> trails;
  for (const Failure &failure : judgement->failures)
    if (failure.run)
      trails[*failure.run];
  for (auto [run, reference] : llvm::enumerate(judgement->expected))
    if (judgement->runsCompared == 0 && !reference.refusal)
      trails[run];
  size_t count = ofCompiler ? ofCompiler->position : judgement->steps.size();
  judge.trace(*judgement, count,
              ofCompiler || trails.empty() ? judgement->loweredRun : trails.begin()->first);
  // Loops on buffers take long to evaluate for each run. What lies before a compiler's failure is
  // judged again, in the rest.
  if (ofCompiler && !hasBuffers(judgement->subject->function))
    for (auto [step, snapshot] : llvm::enumerate(judgement->lowering.snapshots))
      if (snapshot.symbols && hasBuffers(snapshot.symbols->function))
        count = std::min(count, step);
  // Nearly every run is right up to there, which the last IR alone shows.
  if (std::optional<Case> last =
          ofCompiler && count > 1 && count <= judgement->lowering.snapshots.size()
              ? caseAfter(*judgement->subject, judgement->lowering.snapshots[count - 1])
              : std::nullopt)
    std::erase_if(trails, [&](const auto &entry) {
      StepCheck check = checkStep(judgement->expected[entry.first], *last, entry.first);
      return check.after && check.symptoms.empty();
    });
  follow(*judgement, count, trails);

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
    if (alike == blames.end())
      blames.push_back(std::move(*blame));
    else
      alike->runs.merge(blame->runs);
  }
  std::ranges::sort(blames, {}, [](const Blame &blame) {
    return std::tuple(blame.id.kind == FailureKind::ZeroSign, blame.position,
                      blame.runs.begin()->first);
  });
  if (ofCompiler)
    blames.push_back(std::move(*ofCompiler));
  return blames;
}

std::string blamePattern(Judge &judge, const Blame &blame) {
  // A tool does not tell, and a folder is no pattern.
  if (judge.setup.tool || !blame.step() || *blame.step() == foldOnlyStep() || blame.firstSuspect ||
      blame.id.kind == FailureKind::Hang)
    return "";
  LoweringOptions options{.roundTrip = blame.judgement->stage() == Stage::InRoundTrip,
                          .namesPatterns = true};
  Lowering watched = judge.judge(blame.subject(), options, blame.judgement->limits).lowering;
  if (blame.position >= watched.snapshots.size())
    return blame.evidence == Evidence::Compiler ? watched.progress.pattern.data() : "";
  ArrayRef<std::string> applied = watched.snapshots[blame.position].patterns;
  if (applied.size() == 1)
    return applied.front();
  // The last that is needed: those before it only prepare its input.
  for (const std::string &pattern : llvm::reverse(applied.take_back(kMostPatternsTried))) {
    options.skippedPattern = pattern;
    if (judge.judge(blame.subject(), options, blame.judgement->limits).verdict == Verdict::Pass)
      return pattern;
  }
  return "";
}

Case endAtGuiltyStep(const Blame &blame) {
  Case written = blame.subject();
  ArrayRef<Step> steps = ArrayRef(blame.judgement->steps).take_front(blame.position + 1);
  // The stock tools could not replay the harness's own passes.
  if (llvm::none_of(steps, isHarnessStep))
    written.steps = steps.vec();
  return written;
}

std::optional<Case> startAt(const Judgement &judgement, size_t position) {
  const std::vector<Snapshot> &snapshots = judgement.lowering.snapshots;
  if (position == 0)
    return *judgement.subject;
  // The harness's own passes fill in one run's shapes.
  if (position > snapshots.size() ||
      llvm::any_of(ArrayRef(judgement.steps).take_front(position), isHarnessStep))
    return std::nullopt;
  std::optional<Case> later = caseAfter(*judgement.subject, snapshots[position - 1]);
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
