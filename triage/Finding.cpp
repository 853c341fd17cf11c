#include "triage/Finding.h"

#include "generators/Edits.h"
#include "program/Finishing.h"
#include "triage/Reducer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace plumb {
namespace {

/// Starting at the guilty step exposes IR in which the blame can move again.
constexpr int kMostRestarts = 4;
constexpr size_t kMostOpsNamed = 2;

} // namespace

bool needsManyOps(const Case &testCase) {
  return opNames(testCase.function).size() > kMostOpsNamed;
}

bool endsInPassOnLoops(const Case &testCase) {
  if (testCase.steps.empty())
    return false;
  std::string name = testCase.steps.back().name();
  return name.starts_with("affine-") || name.starts_with("scf-parallel-") ||
         name == "convert-linalg-to-affine-loops";
}

Words opSet(const Function &function) {
  std::vector<std::string> names = opNames(function);
  Words ops(names.begin(), names.end());
  // Any init may be one of these.
  if (ops.size() > 1)
    ops.erase("tensor.empty");
  return ops;
}

namespace {

const Frame *frameOf(const Judgement &judgement, const Failure &failure) {
  return failure.run ? &judgement.expected[*failure.run].frame : nullptr;
}

std::string symptomOf(const Failure &failure) {
  if (failure.isWrongValue())
    return failure.element ? "" : "shape";
  // Where a hang is stopped is chance.
  if (failure.verdict == Verdict::Hang)
    return "";
  return failure.frames.empty() ? normalizeDiagnostic(failure.cause) : failure.frames.front();
}

Trigger triggerOf(const Judgement &judgement) {
  const Failure &failure = judgement.failures.front();
  const Case &testCase = *judgement.subject;
  Trigger trigger{failure.verdict,   failure.isInCompiler(), {}, {}, opSet(testCase.function), {},
                  symptomOf(failure)};
  if (trigger.inCompiler && needsManyOps(testCase))
    return {failure.verdict, true, {failedStep(judgement)}, {}, {}, {}, trigger.symptom};
  if (endsInPassOnLoops(testCase) && !leavesOpInCompletePipeline(judgement)) {
    const Step &last = testCase.steps.back();
    if (!trigger.inCompiler || failedStep(judgement) == last.name())
      return {failure.verdict, trigger.inCompiler, {last.name()}, flagsOf(last), {}, {},
              trigger.symptom};
  }
  trigger.traits = traitsOf(testCase.function, trigger.ops, frameOf(judgement, failure));
  // A compiler's failure has its symptom to be known by.
  for (Words *traits : {&trigger.traits.telling, &trigger.traits.incidental})
    std::erase_if(*traits, [&](StringRef trait) {
      return trigger.inCompiler && !llvm::is_contained({"dynamic", "unranked", "constant"}, trait);
    });
  if (trigger.readsWildMemory())
    trigger.symptom = "an unranked type";
  for (const Step &step : testCase.steps)
    if (step != foldOnlyStep()) {
      trigger.steps.insert(step.name());
      trigger.flags.merge(flagsOf(step));
    }
  if (trigger.inCompiler && (judgement.steps.empty() || judgement.steps.back() != foldOnlyStep()))
    trigger.steps.insert(failedStep(judgement));
  return trigger;
}

std::string bracketed(const Words &words) {
  return words.empty() ? "" : " [" + llvm::join(words, " ") + "]";
}

std::string signatureOf(const Blame &blame, const Trigger &trigger) {
  const Judgement &traced = blame.traced;
  Words flags = blame.step != "fold" && blame.position < traced.steps.size() &&
                        !leavesOpInCompletePipeline(traced)
                    ? flagsOf(traced.steps[blame.position])
                    : Words();
  std::string signature = nameOf(traced.verdict).str() + " in " + blame.step + bracketed(flags);
  if (!trigger.ops.empty())
    signature += ": " + llvm::join(trigger.ops, " ");
  if (!trigger.inCompiler)
    signature += bracketed(trigger.traits.telling);
  return trigger.symptom.empty() ? signature : signature + ": " + trigger.symptom;
}

Finding named(Blame blame) {
  Trigger trigger = triggerOf(blame.traced);
  std::string signature = signatureOf(blame, trigger);
  std::vector<std::string> ops = opNames(blame.traced.subject->function);
  return {std::move(blame), signature, ops, "", {trigger}};
}

} // namespace

std::optional<Finding> describe(Judge &judge, const Case &testCase) {
  Blame blame = blameStep(judge, testCase, {/*roundTrip=*/true});
  return blame.step.empty() ? std::nullopt : std::optional(named(std::move(blame)));
}

std::optional<Finding> investigate(Judge &judge, Judgement failing, Recognizer recognize) {
  std::shared_ptr<const Case> original = failing.subject;
  bool isHang = failing.verdict == Verdict::Hang;
  std::vector<Trigger> triggers;
  std::optional<Case> reduced;
  LoweringOptions options;
  {
    Reducer reducer(judge, std::move(failing));
    options = reducer.options();
    auto isRecognized = [&](bool keep) {
      Trigger trigger = triggerOf(reducer.best());
      bool recognized = recognize && recognize(trigger);
      // A case that may yet shrink must not teach a trigger that has no ops.
      if ((keep && !trigger.ops.empty()) || recognized)
        triggers.push_back(trigger);
      return recognized;
    };
    // Steps and ops go first: they cost little, and often show a repeat.
    reducer.run({shrinkRuns, shrinkSteps, shrinkGraph});
    if (isRecognized(/*keep=*/false))
      return Finding{{}, "", {}, "", triggers};
    for (int restarts = 0; restarts <= kMostRestarts; ++restarts) {
      reducer.run(kShrinkers);
      if (isRecognized(/*keep=*/true))
        return Finding{{}, "", {}, "", triggers};
      if (isHang)
        break;
      Blame blame = blameStep(judge, *reducer.best().subject, options);
      std::optional<Case> later = blame.step.empty() ? std::nullopt : startAtGuiltyStep(blame);
      bool restarted =
          llvm::any_of(std::array{later, blame.foldingOnly}, [&](const std::optional<Case> &other) {
            return other && reducer.adopt(*other);
          });
      if (!restarted)
        break;
    }
    while (reducer.run({substituteOps, substituteValues}))
      reducer.run(kShrinkers);
    reduced = *reducer.best().subject;
  }

  judge.worker.renew();
  // The original hang outlasted the full limit; this one has to outlast a part.
  llvm::SaveAndRestore limit(judge.cpuSeconds, judge.cpuSeconds / (isHang ? 10 : 1));
  Blame blame = blameStep(judge, *reduced, options);
  if (blame.step.empty())
    blame = blameStep(judge, *original, options);
  if (blame.step.empty())
    return std::nullopt;
  Finding finding = named(std::move(blame));
  // With its steps written out, `mlir-opt --run-reproducer` shows the fault.
  if (Case written = endAtGuiltyStep(finding.blame); written != finding.testCase() && !isHang)
    if (Blame same = blameStep(judge, written, options);
        !same.step.empty() && named(same).signature == finding.signature)
      finding.blame = std::move(same);
  finding.pattern = blamePattern(judge, finding.blame, options);
  finding.triggers.insert(finding.triggers.begin(), triggers.begin(), triggers.end());
  return finding;
}

bool nominates(const Trigger &trigger, const Judgement &judgement, const Failure &failure) {
  if ((trigger.verdict != failure.verdict && !trigger.readsWildMemory()) ||
      trigger.inCompiler != failure.isInCompiler())
    return false;
  const Function &function = judgement.subject->function;
  if (!std::ranges::includes(opSet(function), trigger.ops))
    return false;
  Words steps = {failedStep(judgement)};
  Words flags;
  for (const Step &step : judgement.steps)
    if (std::string name = step.name(); trigger.steps.contains(name)) {
      steps.insert(name);
      flags.merge(flagsOf(step));
    }
  // What a wrong value or type does further on depends on its consumers.
  bool symptomVaries = failure.isWrongValue() || trigger.readsWildMemory() ||
                       (failure.verdict == Verdict::InvalidIR && trigger.steps.empty());
  // A folder's failure is in any pass; that of a step is in the step itself.
  if (trigger.inCompiler && !trigger.steps.empty() &&
      !trigger.steps.contains(failedStep(judgement)))
    return false;
  return std::ranges::includes(steps, trigger.steps) &&
         std::ranges::includes(flags, trigger.flags) &&
         traitsOf(function, trigger.ops, frameOf(judgement, failure)).includes(trigger.traits) &&
         (symptomVaries || trigger.symptom == symptomOf(failure));
}

std::optional<Case> withoutTrigger(const Case &testCase, const Trigger &trigger) {
  Case rest = testCase;
  rest.original.clear();
  Values returned = rest.function.body.terminator().operands;
  for (const Node &node : testCase.function.body.ops()) {
    // With one op in the trigger, only those that have its other traits go.
    Function alone{"", {}, testCase.function.types, {{}, {node}}};
    bool typed = trigger.ops.size() > 1 ||
                 llvm::all_of(std::array{"dynamic", "unranked"}, [&](const char *trait) {
                   return !trigger.traits.telling.contains(trait) ||
                          traitsOf(alone, trigger.ops, nullptr).telling.contains(trait);
                 });
    if (!trigger.ops.contains(node.name) || !typed)
      continue;
    // What fed the op is still judged.
    for (ValueId operand : node.operands)
      if (const Node *source = definitionOf(testCase.function.body, operand);
          source && !source->isConstant() && source->name != "tensor.empty" &&
          !llvm::is_contained(returned, operand))
        returned.push_back(operand);
    for (ValueId result : node.results) {
      llvm::erase(returned, result);
      if (countUses(rest.function.body, result) > 0 && !replaceByArgument(rest, result))
        returned.clear();
    }
  }
  rest.function.body.terminator().operands = returned;
  eraseUnused(rest);
  if (!returned.empty() && rest.function != testCase.function)
    return rest;

  rest = testCase;
  llvm::erase_if(rest.steps, [&](const Step &step) {
    // Later steps depend on a lowering having been done.
    std::string name = step.name();
    return trigger.steps.contains(name) &&
           llvm::none_of(finishingSteps(),
                         [&](const FinishingStep &usual) { return usual.step.name() == name; });
  });
  // The default lowering of the same ops is judged in many other programs.
  return rest.steps.size() < testCase.steps.size() && !rest.steps.empty() ? std::optional(rest)
                                                                          : std::nullopt;
}

} // namespace plumb
