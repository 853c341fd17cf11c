#include "triage/Trigger.h"

#include "generators/Edits.h"
#include "program/Finishing.h"
#include "program/LoopNest.h"
#include "program/SpirvEnvironment.h"
#include "triage/Reducer.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr size_t kMostOpsNamed = 2;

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

/// Whether a fault is in how a type is emulated, and not in one op. Any op sets off one in the
/// buffers; any two, one in what passes between them; and the compiler's has its symptom.
bool isAboutEnvironment(const Judgement &judgement) {
  std::set<std::string> lacking = environmentOf(*judgement.subject).lacking;
  size_t ops = 0;
  walk(judgement.subject->function.body,
       [&](const Node &node) { ops += !node.isConstant() && !node.results.empty() ? 1 : 0; });
  return !lacking.empty() &&
         (judgement.failures.front().isInCompiler() || ops > 1 ||
          (lacking.contains("Float16") && lacking.contains("StorageBuffer16BitAccess")));
}

/// The function's ops that a trigger's op may stand for: the reducer writes every structured op as
/// a `linalg.generic`, and takes a scalar op out of its body.
Words standInsFor(const Function &function, const std::string &op) {
  Words found;
  walk(function.body, [&](const Node &node) {
    if (node.name == op ||
        (op == "linalg.generic" && node.name != "linalg.fill" && loopNestOf(function, node)))
      found.insert(node.name);
  });
  return found;
}

/// Whether a step on structured or vector ops failed with a diagnostic or in a frame of its own.
/// Any source op may have become the op that it failed on.
bool isKnownBySymptom(const Trigger &trigger) {
  return trigger.inCompiler && !trigger.steps.empty() && !trigger.ops.empty() &&
         llvm::all_of(trigger.ops, isMadeByLowering) && trigger.verdict != Verdict::Hang &&
         !StringRef(trigger.symptom).starts_with("SIG");
}

} // namespace

bool isMadeByLowering(StringRef op) { return op == "linalg.generic" || op.starts_with("vector."); }

std::vector<std::string> frontsOf(const std::string &step) {
  static const std::array<std::vector<std::string>, 2> kFronts = {
      {{"transform.structured.tile_reduction", "transform.structured.tile_reduction_using_for",
        "transform.structured.tile_reduction_using_forall"},
       {"linalg-specialize-generic-ops", "transform.structured.specialize"}}};
  for (const std::vector<std::string> &fronts : kFronts)
    if (llvm::is_contained(fronts, step))
      return fronts;
  return {step};
}

bool needsManyOps(const Case &testCase) {
  return opNames(testCase.function).size() > kMostOpsNamed;
}

bool endsInPassOnLoops(const Case &testCase) {
  if (testCase.steps.empty())
    return false;
  std::string name = testCase.steps.back().name();
  return name.starts_with("affine-") || name.starts_with("scf-parallel-") ||
         name == "convert-linalg-to-affine-loops" || name == "generate-runtime-verification";
}

Words opSet(const Function &function) {
  std::vector<std::string> names = opNames(function);
  Words ops(names.begin(), names.end());
  // Any init may be one of these.
  if (ops.size() > 1)
    ops.erase("tensor.empty");
  return ops;
}

Trigger triggerOf(const Judgement &judgement) {
  const Failure &failure = judgement.failures.front();
  const Case &testCase = *judgement.subject;
  Trigger trigger{failure.verdict,   failure.isInCompiler(), {}, {}, opSet(testCase.function), {},
                  symptomOf(failure)};
  if (isAboutEnvironment(judgement))
    return {failure.verdict, trigger.inCompiler, {}, flagsOf(testCase), {}, {},
            trigger.symptom, Target::Vulkan};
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
  // An op in a body that the bug needs says more than the types and results around it.
  if (llvm::any_of(trigger.traits.telling, [](StringRef trait) { return trait.contains('.'); }))
    for (const char *trait : {"int", "float", "index", "results"})
      trigger.traits.incidental.erase(trait);
  // What surrounds an op that traps only gives it its operands.
  if (!trigger.inCompiler && failure.cause == "SIGFPE")
    trigger.traits = {};
  trigger.flags = flagsOf(testCase);
  trigger.target = testCase.target;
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

void keepSharedTraits(Trigger &trigger, const Trigger &other) {
  if (trigger.steps == other.steps && trigger.flags == other.flags && trigger.ops == other.ops &&
      trigger.traits.telling == other.traits.telling)
    std::erase_if(trigger.traits.incidental, [&](const std::string &trait) {
      return !other.traits.incidental.contains(trait);
    });
}

bool nominates(const Trigger &trigger, const Judgement &judgement, const Failure &failure) {
  // Whether a folder's wild constant is printed for long enough to be a hang is chance.
  bool diesInFolder = trigger.inCompiler && trigger.steps.empty() && !trigger.ops.empty() &&
                      std::min(trigger.verdict, failure.verdict) >= Verdict::Hang;
  bool isWrongCode = Trigger::isWrongCode(trigger.verdict) && Trigger::isWrongCode(failure.verdict);
  if ((trigger.verdict != failure.verdict && !trigger.readsWildMemory() && !diesInFolder &&
       !isWrongCode) ||
      trigger.inCompiler != failure.isInCompiler())
    return false;
  const Function &function = judgement.subject->function;
  Words ops;
  for (const std::string &op : isKnownBySymptom(trigger) ? Words() : trigger.ops) {
    Words present = standInsFor(function, op);
    if (present.empty())
      return false;
    ops.merge(present);
  }
  if (trigger.target == Target::Vulkan && judgement.subject->target != Target::Vulkan)
    return false;
  Words steps = {failedStep(judgement)};
  Words flags = flagsOf(*judgement.subject);
  for (const Step &step : judgement.steps)
    if (std::string name = step.name(); trigger.steps.contains(name)) {
      steps.insert(name);
      flags.merge(flagsOf(step));
    }
  // What a wrong value or type does further on depends on its consumers.
  bool symptomVaries =
      failure.isWrongValue() || isWrongCode || diesInFolder || trigger.readsWildMemory() ||
      (failure.verdict == Verdict::InvalidIR && trigger.steps.empty() && !trigger.ops.empty());
  // A folder's failure is in any pass; that of a step is in the step itself.
  if (trigger.inCompiler && !trigger.steps.empty() &&
      !trigger.steps.contains(failedStep(judgement)))
    return false;
  return (isKnownBySymptom(trigger) || std::ranges::includes(steps, trigger.steps)) &&
         std::ranges::includes(flags, trigger.flags) &&
         (ops.empty() ||
          traitsOf(function, ops, frameOf(judgement, failure)).includes(trigger.traits)) &&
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
