#include "triage/Signature.h"

#include "triage/Reducer.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

std::string bracketed(const Words &words) {
  return words.empty() ? "" : " [" + llvm::join(words, " ") + "]";
}

/// What a compiler does after a wild read is chance.
bool showsByChance(const Trigger &trigger) {
  return trigger.readsWildMemory() || Trigger::isWrongCode(trigger.verdict);
}

bool isTransform(StringRef step) { return step.starts_with("transform."); }

/// Steps that are fronts to one piece of code have one name.
std::string codeOf(const Blame &blame) {
  if (isTransform(blame.step) && !blame.traced.failures.front().frames.empty())
    return "a transform";
  return frontsOf(blame.step).front();
}

} // namespace

std::string signatureOf(const Blame &blame, const Trigger &trigger) {
  const Judgement &traced = blame.traced;
  Words flags = blame.step != "fold" && blame.position < traced.steps.size() &&
                        !leavesOpInCompletePipeline(traced)
                    ? flagsOf(traced.steps[blame.position])
                    : Words();
  flags.merge(flagsOf(*traced.subject));
  StringRef kind = !showsByChance(trigger) ? nameOf(traced.verdict)
                   : trigger.inCompiler    ? "failure"
                                           : "wrong code";
  std::string signature = kind.str() + " in " + codeOf(blame) + bracketed(flags);
  if (!trigger.ops.empty())
    signature += ": " + llvm::join(trigger.ops, " ");
  if (!trigger.inCompiler)
    signature += bracketed(trigger.traits.telling);
  // A folder's broken constant kills whoever reads or prints it first.
  bool isByChance =
      kind == "wrong code" || (kind == "crash" && trigger.inCompiler && blame.step == "fold");
  return trigger.symptom.empty() || isByChance ? signature : signature + ": " + trigger.symptom;
}

bool mayShareSignature(const std::string &step, const std::string &other) {
  return (isTransform(step) && isTransform(other)) || frontsOf(step) == frontsOf(other);
}

} // namespace plumb
