// Holds what a step made of a function against what the function meant, without running it.
#pragma once

#include "harness/Lower.h"
#include "oracles/Evaluation.h"

namespace plumb {

/// How a value is wrong, in words that hold for any size: "-inf" and "-max". docs/known-bugs.md
/// lists them.
struct Symptom {
  std::string expected;
  std::string got;

  bool isZeroSign() const { return StringRef(got).ends_with("0"); }
  /// Whether it is about NaN, an infinity, an extreme or a zero's sign.
  bool isAboutSpecialValue() const;
  auto operator<=>(const Symptom &) const = default;
};

using Symptoms = std::set<Symptom>;

/// For code that gave no value at all.
Symptom symptomOf(Verdict verdict);
Symptom wrongShape();
Symptom leak();
/// Adds one for each element of `got` that has no value in common with its acceptable set.
void addSymptoms(const SetTensor &expected, const SetTensor &got, Symptoms &symptoms);

/// The case whose function is the IR after a step; nothing if the oracle cannot read that.
std::optional<Case> caseAfter(const Case &before, const Snapshot &snapshot);

/// What a step's output means, with the observables of `source`.
Evaluation evaluateLowered(const Evaluation &source, const Case &after, size_t run,
                           EvaluationOptions options = {});

struct StepCheck {
  /// What the step's output means; nothing if the oracle cannot tell.
  std::optional<Evaluation> after;
  /// Empty if that may be right.
  Symptoms symptoms;
  /// The assertion that fails, if one does.
  std::string site;
  /// See `Fuel::spent`.
  int64_t work = 0;
};

/// `before` is the reference of `after.runs[run]`, and `after` must outlive the result.
StepCheck checkStep(const Evaluation &before, const Case &after, size_t run,
                    EvaluationOptions options = {});

} // namespace plumb
