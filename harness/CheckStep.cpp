#include "harness/CheckStep.h"

#include "edits/Traits.h"
#include "oracles/Comparison.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace plumb {
namespace {

constexpr const char *kNumber = "number";

std::string wordFor(Number number) {
  std::string name = specialName(number);
  return name.empty() ? kNumber : name;
}

/// The word for what was expected in place of `got`. If `got` is the greatest finite value and a
/// wide set holds the infinity of that sign, the word is that infinity, and not "number".
std::string wordForMissed(const AcceptableSet &acceptable, Number got) {
  if (StringRef(specialName(got)).ends_with("max") && isFloat(got.element))
    if (Number infinity = Number::ofFloat(got.asFloat() * HUGE_VAL, got.element);
        acceptable.contains(infinity))
      return wordFor(infinity);
  return wordFor(acceptable.representative(got.element));
}

} // namespace

bool Symptom::isAboutSpecialValue() const {
  auto isSpecial = [](StringRef word) {
    return word == "nan" || word.starts_with("+") || word.starts_with("-");
  };
  return isSpecial(expected) || isSpecial(got);
}

Symptom symptomOf(Verdict verdict) { return {kNumber, nameOf(verdict).str()}; }

Symptom wrongShape() { return {kNumber, "shape"}; }

Symptom leak() { return {kNumber, "leak"}; }

void addSymptoms(const SetTensor &expected, const SetTensor &got, Symptoms &symptoms) {
  if (expected.shape != got.shape) {
    symptoms.insert(wrongShape());
    return;
  }
  for (auto [acceptable, actual] : llvm::zip(expected.sets, got.sets)) {
    if (acceptable == actual)
      continue;
    if (actual.poison() == Poison::Yes && !acceptable.mayBePoison() &&
        acceptable != AcceptableSet::anything(expected.element))
      symptoms.insert({wordFor(acceptable.representative(expected.element)), "poison"});
    if (overlap(acceptable, actual, expected.element))
      continue;
    Number value = actual.representative(got.element);
    if (compareElement(acceptable, value) != Verdict::ZeroSign)
      symptoms.insert({wordForMissed(acceptable, value), wordFor(value)});
    else
      symptoms.insert(std::signbit(value.asFloat()) ? Symptom{"+0", "-0"} : Symptom{"-0", "+0"});
  }
}

std::optional<Case> caseAfter(const Case &before, const Snapshot &snapshot) {
  if (!snapshot.symbols)
    return std::nullopt;
  const Function &function = snapshot.symbols->function;
  auto isAlike = [](const Type &a, const Type &b) {
    return !a.isOpaque() && a.element == b.element && a.isInMemory() == b.isInMemory() &&
           (a.isMemRef() || !b.isMemRef());
  };
  if (!llvm::equal(function.argumentTypes(), before.function.argumentTypes(), isAlike) ||
      !llvm::equal(function.resultTypes(), before.function.resultTypes(), isAlike))
    return std::nullopt;
  Case after = before;
  static_cast<Symbols &>(after) = *snapshot.symbols;
  return firstUnsupported(after).empty() ? std::optional(std::move(after)) : std::nullopt;
}

Evaluation evaluateLowered(const Evaluation &source, const Case &after, size_t run,
                           EvaluationOptions options) {
  options.observables = source.observables;
  options.alignment = source.alignment;
  options.keepsValues = false;
  return evaluate(after, after.runs[run], options);
}

StepCheck checkStep(const Evaluation &before, const Case &after, size_t run,
                    EvaluationOptions options) {
  // On Vulkan a step's output may be for another run's shapes.
  if (!llvm::equal(after.function.argumentTypes(), after.runs[run],
                   [](const Type &type, const Tensor &input) { return type.admits(input.shape); }))
    return {};
  StepCheck check{evaluateLowered(before, after, run, std::move(options))};
  check.work = check.after->frame.fuel().spent();
  if (check.after->refusal &&
      (check.after->refusal->verdict != Verdict::Undefined || !check.after->refusal->isCertain))
    return {.work = check.work};
  if (const std::optional<Refusal> &refusal = check.after->refusal) {
    bool aborts = findRule(refusal->op) && findRule(refusal->op)->effect == Effect::Asserts;
    check.symptoms.insert(symptomOf(aborts ? Verdict::Crash : Verdict::Undefined));
    check.site = aborts ? refusal->reason.substr(refusal->op.size() + 2) : "";
    return check;
  }
  for (size_t i = 0; i < before.observables.size(); ++i)
    addSymptoms(before.result(i), check.after->result(i), check.symptoms);
  return check;
}

} // namespace plumb
