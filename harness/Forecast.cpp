#include "harness/Forecast.h"

#include "program/Finishing.h"
#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace plumb {
namespace {

/// The ops that end as calls to libm.
const std::vector<std::string> kLibmOps = {"tosa.erf", "math.erf", "math.cbrt", "math.atan"};

constexpr StringRef kAppliesScale = "include-apply-rescale";

class Forecaster {
public:
  Forecaster(const Case &testCase, int release, bool wide) : release(release), wide(wide) {
    for (const Function &function :
         llvm::concat<const Function>(ArrayRef(testCase.function), testCase.callees)) {
      walk(function.body, [&](const Node &node) { ops.insert(node.name); });
      for (const Type &type : function.types)
        hasVectors |= type.kind == Type::Kind::Vector;
    }
    for (const Step &step : testCase.steps) {
      steps += " " + step.pass;
      if (step.script)
        walk(step.script->body, [&](const Node &op) { steps += " " + op.name; });
      ran.insert(step.name());
    }
    hasVectors |= mentions("vector");
    callsLibm = llvm::any_of(ops, [](StringRef op) { return matchesAny(kLibmOps, op); });
  }

  bool needs(const FinishingStep &finishing) {
    bool isFirst = ran.insert(finishing.step.name()).second;
    StringRef trigger = finishing.triggers.front();
    auto has = [&](StringRef prefix) {
      return llvm::any_of(ops, [&](StringRef op) { return op.starts_with(prefix); });
    };
    // Neither can take what is bufferized already.
    if (trigger == "linalg.softmax")
      return has(trigger) && isFirst && !mentions("bufferize");
    if (trigger == kTensorValue)
      return isFirst;
    if (trigger == "bufferization.dealloc")
      return mentions("dealloc");
    // These leave a `tosa.apply_scale`.
    if (StringRef(finishing.step.pass).contains(kAppliesScale) && !mentions(kAppliesScale) &&
        llvm::any_of(std::array{"tosa.rescale", "tosa.avg_pool2d", "tosa.mul"}, has))
      return true;
    if (trigger.starts_with("tosa."))
      return has("tosa.") && (wide || (isFirst && (llvm::any_of(finishing.triggers, has) ||
                                                   trigger == "tosa.concat")));
    if (wide || (trigger.starts_with("builtin.") && (release < kCaseRelease || hasVectors)))
      return true;
    if (trigger.starts_with("vector."))
      return hasVectors;
    if (trigger == "affine.")
      return mentions("forall") || (isFirst && finishing.step.name() == "lower-affine");
    if (trigger == "math." || trigger == "func.")
      return callsLibm || (isFirst && trigger == "func.");
    return trigger == "linalg." || trigger == "scf." || trigger == "memref.subview";
  }

private:
  bool mentions(StringRef word) const { return StringRef(steps).contains(word); }

  int release;
  bool wide;
  std::set<std::string> ops;
  /// The text of the case's steps; and their names, with those of the finishing steps seen so far.
  std::string steps;
  std::set<std::string> ran;
  bool hasVectors = false;
  bool callsLibm = false;
};

} // namespace

std::vector<size_t> forecastFinishing(const Case &testCase, int release, bool wide) {
  Forecaster forecaster(testCase, release, wide);
  std::vector<size_t> positions;
  for (auto [i, finishing] : llvm::enumerate(finishingSteps()))
    if (forecaster.needs(finishing))
      positions.push_back(i);
  return positions;
}

} // namespace plumb
