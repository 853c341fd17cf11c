#include "harness/Differences.h"

#include "compiler/linked/Reader.h"
#include "edits/Shrinks.h"
#include "program/Finishing.h"
#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

using Kind = Output::Kind;

/// A small case takes milliseconds. A case on which only the subject passes this limit is judged
/// afterwards, under a longer one.
constexpr Limits kLimits{0.2};
constexpr size_t kMostCandidatesAtOnce = 32;
/// Each takes a call of both compilers.
constexpr int kMostReductions = 60;

/// Appends every finishing step that could be needed, since one call of a tool cannot look at the
/// IR between steps. Scripts cost more than all the rest, so only those that the source's ops call
/// for are added.
Case withFinishingSteps(Case testCase) {
  bool hasTosa = llvm::any_of(opNames(testCase.function),
                              [](StringRef op) { return op.starts_with("tosa."); });
  for (const FinishingStep &finishing : finishingSteps()) {
    StringRef trigger = finishing.triggers.front();
    if (finishing.step.script
            ? finishing.isTriggeredBy(llvm::to_vector_of<StringRef>(opNames(testCase.function)))
            : !trigger.starts_with("quant.") && (hasTosa || !trigger.starts_with("tosa.")))
      testCase.steps.push_back(finishing.step);
  }
  return testCase;
}

Output outputIn(const Judgement &judgement) {
  const Lowering &lowering = judgement.lowering;
  switch (lowering.ruling.verdict) {
  case Verdict::Pass:
    return {Kind::Made, lowering.snapshots.empty() ? "" : lowering.snapshots.back().text};
  case Verdict::Crash:
    return {Kind::Crashed};
  case Verdict::Hang:
    return {Kind::Hung};
  case Verdict::Unsupported:
    return {Kind::NotTaken};
  default:
    return {judgement.isMalformed() ? Kind::NotTaken : Kind::Refused};
  }
}

class Comparison {
public:
  /// The lowering for Vulkan has passes that no tool has, so it goes through the judge step by
  /// step.
  Comparison(Judges &judges, bool finishesForVulkan)
      : subject(judges.subject), base(*judges.base), finishesForVulkan(finishesForVulkan) {}

  std::vector<Output> run(Judge &judge, ArrayRef<const Case *> cases, bool groups) const {
    if (judge.setup.tool && !finishesForVulkan)
      return outputsOf(*judge.setup.tool, cases, groups, kLimits);
    std::vector<Case> copies;
    for (const Case *testCase : cases)
      copies.emplace_back(*testCase).runs.resize(finishesForVulkan ? 1 : 0);
    LoweringOptions options{.keepText = true, .runsNothing = !finishesForVulkan};
    if (finishesForVulkan)
      options.onlyAsFarAs = finishingSteps(Target::Vulkan).back().step.passName();
    std::vector<Output> outputs;
    llvm::transform(judge.judgeAll(std::move(copies), options, kLimits),
                    std::back_inserter(outputs), outputIn);
    return outputs;
  }

  /// If the base lacks a pass, adding that pass is the change under test, so the base runs without
  /// it.
  std::vector<Output> runOnBase(ArrayRef<const Case *> cases, ArrayRef<Output> ofSubject,
                                bool groups) const {
    std::vector<Output> outputs = run(base, cases, groups);
    std::deque<Case> shortened;
    std::vector<const Case *> again;
    std::vector<Output *> places;
    for (auto [testCase, own, output] : llvm::zip(cases, ofSubject, outputs))
      if (output.kind == Kind::NotTaken && own.kind != Kind::NotTaken &&
          shortened.emplace_back(withStepsOf(base, *testCase)).steps != testCase->steps) {
        again.push_back(&shortened.back());
        places.push_back(&output);
      }
    for (auto [place, output] : llvm::zip(places, run(base, again, groups)))
      *place = output;
    return outputs;
  }

  Difference between(const Output &own, const Output &bases) const {
    if (own.kind == Kind::NotTaken || bases.kind == Kind::NotTaken || own == bases)
      return Difference::None;
    if (own.kind != Kind::Made)
      return bases.kind == Kind::Made || bases.kind == Kind::Refused ? Difference::Failure
                                                                     : Difference::None;
    // The limit is short, and the base may only have been slow.
    if (bases.kind != Kind::Made)
      return bases.kind == Kind::Hung ? Difference::None : Difference::Output;
    if (subject.setup.tool && subject.release() == base.release())
      return Difference::Output;
    std::string text = reprinted(subject, own);
    return !text.empty() && text == reprinted(base, bases) ? Difference::None : Difference::Output;
  }

  Judge &subject;
  Judge &base;

private:
  std::string reprinted(const Judge &maker, const Output &output) const {
    return base.worker.callOr("", kFileCpuSeconds, reprint,
                              {respellText(output.text, maker.release(), kCaseRelease)});
  }

  bool finishesForVulkan;
};

} // namespace

std::vector<Difference> findDifferences(Judges &judges, ArrayRef<Case> cases, bool finishes) {
  bool isForVulkan = !cases.empty() && cases.front().target == Target::Vulkan;
  Comparison comparison(judges, finishes && isForVulkan);
  std::vector<Case> finished;
  if (finishes && !isForVulkan) {
    llvm::transform(cases, std::back_inserter(finished), withFinishingSteps);
    cases = finished;
  }
  auto all = llvm::to_vector_of<const Case *>(llvm::make_pointer_range(cases));
  std::vector<Output> own = comparison.run(judges.subject, all, /*groups=*/true);
  std::vector<Output> bases = comparison.runOnBase(all, own, /*groups=*/true);

  std::vector<Difference> differences;
  std::vector<const Case *> doubtful;
  for (size_t i : llvm::seq(cases.size()))
    if (differences.emplace_back(comparison.between(own[i], bases[i])) == Difference::Output)
      doubtful.push_back(&cases[i]);
  // A pass that reads invalid memory gives other output on each call. So the base runs again, and a
  // difference does not count if the base disagrees with itself.
  for (auto [testCase, again] :
       llvm::zip(doubtful, comparison.run(*judges.base, doubtful, /*groups=*/false)))
    if (size_t i = testCase - cases.data(); again.kind != Kind::NotTaken && again != bases[i])
      differences[i] = Difference::None;
  return differences;
}

Case reduceRefusal(Judges &judges, Case refused, llvm::function_ref<bool()> isLate) {
  Comparison comparison(judges, /*finishesForVulkan=*/false);
  refused.runs.resize(std::min<size_t>(refused.runs.size(), 1));
  for (int left = kMostReductions; Shrinker shrinker : kShrinkers)
    while (shrinker != shrinkRuns && left-- > 0 && !isLate()) {
      std::vector<Case> candidates;
      shrinker(refused, [&](Edit edit) {
        if (std::optional<Case> edited =
                candidates.size() < kMostCandidatesAtOnce ? applyEdit(refused, edit) : std::nullopt;
            edited && *edited != refused)
          candidates.push_back(std::move(*edited));
      });
      auto all = llvm::to_vector_of<const Case *>(llvm::make_pointer_range(candidates));
      std::vector<Output> own = comparison.run(judges.subject, all, /*groups=*/false);
      std::vector<Output> bases = comparison.runOnBase(all, own, /*groups=*/false);
      size_t first = 0;
      while (first < all.size() &&
             !(own[first].kind == Kind::Refused && bases[first].kind == Kind::Made))
        ++first;
      if (first == all.size())
        break;
      refused = std::move(candidates[first]);
    }
  return refused;
}

} // namespace plumb
