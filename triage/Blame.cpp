#include "triage/Blame.h"

#include "generators/Inputs.h"
#include "program/Finishing.h"
#include "triage/Reducer.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Each costs a compile.
constexpr size_t kMostPatternsTried = 12;

/// The case whose program is the IR after a step; nothing if the oracle cannot
/// read it.
std::optional<Case> caseAfter(const Judgement &traced, size_t step) {
  const std::vector<Snapshot> &snapshots = traced.lowering.snapshots;
  const std::optional<Function> &function =
      step < snapshots.size() ? snapshots[step].function : std::nullopt;
  if (!function || !traced.subject->callees.empty())
    return std::nullopt;
  Case after = *traced.subject;
  after.function = *function;
  after.original.clear();
  auto sameInterface = [](const Type &a, const Type &b) {
    return a.element == b.element && a.isTensor() == b.isTensor();
  };
  if (!firstUnsupported(after).empty() ||
      !llvm::equal(after.function.argumentTypes(), traced.subject->function.argumentTypes(),
                   sameInterface) ||
      !llvm::equal(after.function.resultTypes(), traced.subject->function.resultTypes(),
                   sameInterface))
    return std::nullopt;
  return after;
}

/// The reducer cannot take a loop away, but it can drop the step that makes it.
bool hasLoops(const Function &function) {
  return llvm::any_of(opNames(function), [](StringRef op) { return op.starts_with("scf.for"); });
}

enum class Reading : uint8_t { Right, Wrong, Unreadable };

/// Whether the IR after a step already means what the generated code did.
Reading readAfter(const Judgement &traced, size_t step) {
  const Failure &failure = traced.failures.front();
  size_t run = failure.run.value_or(0);
  std::optional<Case> after = caseAfter(traced, step);
  // On Vulkan the snapshots are for one run's shapes.
  if (!after ||
      !llvm::equal(after->function.argumentTypes(), after->runs[run],
                   [](const Type &type, const Tensor &input) { return type.admits(input.shape); }))
    return Reading::Unreadable;
  Evaluation meaning = evaluate(*after, after->runs[run]);
  if (meaning.refusal)
    return meaning.refusal->verdict == Verdict::Undefined ? Reading::Wrong : Reading::Unreadable;
  for (size_t i = 0; i < after->function.resultTypes().size(); ++i)
    if (meaning.result(i).shape != traced.expected[run].result(i).shape)
      return Reading::Wrong;
  return failure.isWrongValue() && failure.element &&
                 meaning.result(failure.result)
                     .sets[*failure.element]
                     .contains(traced.actual[run][failure.result].at(*failure.element))
             ? Reading::Wrong
             : Reading::Right;
}

/// Among steps whose output the oracle cannot read. A reduced case's own steps
/// are all needed, so the last is at fault and those before it only lead there.
size_t guessAmongUnreadable(const Judgement &traced, size_t first) {
  size_t own = traced.subject->steps.size();
  if (traced.subject->optimize)
    return traced.steps.size();
  if (own > first)
    return own - 1;
  // Otherwise it is the step that lowers the last ops that could be read.
  std::optional<Case> last = first > 0 ? caseAfter(traced, first - 1) : *traced.subject;
  bool hasVectors = false;
  bool computes = false;
  bool callsMath = false;
  walk((last ? *last : *traced.subject).function.body, [&](const Node &node) {
    hasVectors |= node.dialect() == "vector";
    callsMath |= node.dialect() == "math";
    computes |= !node.isConstant() && (node.dialect() == "arith" || node.dialect() == "math");
  });
  // A value that is wrong under one of FMax's behaviours is not a math op's.
  callsMath &= !traced.failures.front().isWrongValue() || traced.failures.front().cause.empty();
  StringRef likely = traced.subject->target == Target::Vulkan
                         ? (callsMath ? "convert-math-to-spirv" : "convert-gpu-to-spirv")
                     : hasVectors                                         ? "convert-vector-to-llvm"
                     : computes && traced.failures.front().isWrongValue() ? "convert-to-llvm"
                                                                          : "";
  for (size_t i = first; i < traced.steps.size(); ++i)
    if (traced.steps[i].name() == likely)
      return i;
  return first;
}

/// Of the compiler that failed.
size_t failedPosition(const Judgement &failed) {
  return failed.steps.size() - (failed.reachedLLVM || failed.steps.empty() ? 0 : 1);
}

std::vector<Snapshot> traceFirstSteps(Judge &judge, const Judgement &judgement, size_t count) {
  Case before = *judgement.subject;
  before.steps = ArrayRef(judgement.steps).take_front(count).vec();
  return judge.judge(before, {.trace = true, .finish = false}).lowering.snapshots;
}

Judgement trace(Judge &judge, const Case &testCase, LoweringOptions options) {
  options.trace = true;
  return judge.judge(testCase, options);
}

Blame locate(Judge &judge, Judgement judgement) {
  Blame blame{std::move(judgement)};
  const Judgement &traced = blame.traced;
  if (traced.failures.empty())
    return blame;
  if (traced.failures.front().isInCompiler()) {
    blame.position = failedPosition(traced);
    blame.step = failedStep(traced);
    // A worker that dies takes its snapshots with it.
    if (traced.lowering.snapshots.empty() && blame.position > 0)
      blame.traced.lowering.snapshots = traceFirstSteps(judge, traced, blame.position);
    return blame;
  }
  Reading reading = Reading::Right;
  for (; blame.position < traced.steps.size() && reading == Reading::Right; ++blame.position)
    reading = traced.lowering.changed[blame.position] != 0 ? readAfter(traced, blame.position)
                                                           : Reading::Right;
  blame.certain = reading == Reading::Wrong;
  if (reading != Reading::Right)
    blame.position =
        blame.certain ? blame.position - 1 : guessAmongUnreadable(traced, blame.position - 1);
  blame.step = blame.position < traced.steps.size() ? traced.steps[blame.position].name()
                                                    : backendOf(*traced.subject).str();
  return blame;
}

/// Those that the guilty step applied, or the one that it died in.
std::vector<std::string> patternsOf(const Blame &blame) {
  const std::vector<Snapshot> &snapshots = blame.traced.lowering.snapshots;
  if (blame.position < snapshots.size())
    return snapshots[blame.position].patterns;
  return blame.traced.pattern.empty() ? std::vector<std::string>()
                                      : std::vector{blame.traced.pattern};
}

} // namespace

Blame blameStep(Judge &judge, const Case &testCase, LoweringOptions options) {
  return blameStep(judge, trace(judge, testCase, options), options, "");
}

Blame blameStep(Judge &judge, Judgement judgement, LoweringOptions options, StringRef expected) {
  Blame blame = locate(judge, std::move(judgement));
  const Judgement &traced = blame.traced;
  if (traced.failures.empty() || blame.step == expected || blame.position >= traced.steps.size() ||
      !blame.certain || traced.verdict == Verdict::ResidualOp || traced.verdict == Verdict::Hang)
    return blame;
  if (traced.steps[blame.position] == foldOnlyStep()) {
    blame.step = "fold";
    return blame;
  }
  Case plainer = endAtGuiltyStep(blame);
  if (plainer.steps.size() <= blame.position)
    return blame;
  auto failsWith = [&](const Step &step) -> std::optional<Blame> {
    plainer.steps.back() = step;
    Blame other = locate(judge, trace(judge, plainer, options));
    return !other.step.empty() && other.position == blame.position && other.certain
               ? std::optional(std::move(other))
               : std::nullopt;
  };
  if (failsWith(foldOnlyStep())) {
    blame.step = "fold";
    blame.plainer = std::move(plainer);
  } else if (std::vector<std::string> own = patternsOf(blame);
             !own.empty() && blame.step != "canonicalize") {
    if (std::optional<Blame> other = failsWith(Step::ofPass("canonicalize"));
        other && llvm::any_of(patternsOf(*other), [&](const std::string &pattern) {
          return llvm::is_contained(own, pattern);
        }))
      blame.plainer = std::move(plainer);
  }
  return blame;
}

std::string blamePattern(Judge &judge, const Blame &blame, LoweringOptions options) {
  if (blame.step == "fold" || !blame.certain)
    return "";
  std::vector<std::string> applied = patternsOf(blame);
  if (applied.size() == 1)
    return applied.front();
  // The last that is needed: those before it only prepare its input.
  for (const std::string &pattern :
       llvm::reverse(ArrayRef(applied).take_back(kMostPatternsTried))) {
    options.skippedPattern = pattern;
    if (judge.judge(*blame.traced.subject, options).verdict == Verdict::Pass)
      return pattern;
  }
  return "";
}

std::optional<Case> startAtGuiltyStep(const Blame &blame) {
  const Judgement &traced = blame.traced;
  if (leavesOpInCompletePipeline(traced))
    return std::nullopt;
  for (size_t start = blame.position; start > 0; --start)
    if (std::optional<Case> later = caseAfter(traced, start - 1);
        later && !hasLoops(later->function)) {
      later->steps = ArrayRef(later->steps).drop_front(std::min(start, later->steps.size())).vec();
      eraseUnused(*later);
      return later;
    }
  return std::nullopt;
}

std::optional<Judgement> judgeEarlierFault(Judge &judge, const Judgement &failed) {
  Case earlier = *failed.subject;
  if (!failed.failures.front().isInCompiler() || failed.expected.empty() ||
      failed.expected.front().refusal || earlier.steps.size() < 2)
    return std::nullopt;
  size_t count = std::min(failedPosition(failed), earlier.steps.size() - 1);
  Judgement traced = failed;
  traced.lowering.snapshots = traceFirstSteps(judge, failed, count);
  for (size_t step = 0; step < count; ++step)
    if (readAfter(traced, step) == Reading::Wrong) {
      earlier.steps.resize(step + 1);
      Judgement cause = judge.judge(earlier, {failed.inRoundTrip});
      // What undefined code computes may be right for these runs.
      if (Random random(0); cause.failures.empty()) {
        drawRuns(random, earlier);
        cause = judge.judge(earlier, {failed.inRoundTrip});
      }
      return cause.failures.empty() || cause.verdict == Verdict::Hang
                 ? std::nullopt
                 : std::optional(std::move(cause));
    }
  return std::nullopt;
}

Case endAtGuiltyStep(const Blame &blame) {
  Case written = *blame.traced.subject;
  ArrayRef<Step> steps = ArrayRef(blame.traced.steps).take_front(blame.position + 1);
  // The stock tools could not replay the harness's own passes.
  if (llvm::none_of(steps, isHarnessStep))
    written.steps = steps.vec();
  return written;
}

} // namespace plumb
