// The reference for one run of a case: the acceptable sets of all that can be observed.
#pragma once

#include "oracles/Interpreter.h"
#include "oracles/Observables.h"

namespace plumb {

struct Evaluation {
  Frame frame;
  /// Set if the run has no reference; the reason begins with the op's name.
  std::optional<Refusal> refusal;
  /// Empty if the run has no reference.
  std::vector<Observable> observables;
  /// For each observable, a value of the frame or what was read from memory. Complex numbers are
  /// `asParts`.
  std::vector<std::variant<ValueId, SetTensor>> observed;
  /// Whether anything was returned or printed, or an argument was written.
  bool showsAnything = false;
  /// Whether the run allocated a buffer that it neither freed nor returned.
  bool leaks = false;
  /// The alignment of the memref arguments, in bytes.
  int64_t alignment = 1;

  /// See `Machine::forgiven`.
  bool isForgiven() const { return !frame.machine().forgiven.empty(); }
  const SetTensor &result(size_t observable) const {
    const auto *value = std::get_if<ValueId>(&observed[observable]);
    return value ? frame[*value] : std::get<SetTensor>(observed[observable]);
  }
};

struct EvaluationOptions {
  /// See `Frame::checksTypes`, `Fuel` and `Machine::picksValues`.
  bool checksTypes = true;
  double fuelShare = 1;
  bool picksValues = false;
  /// Set when a step's output is evaluated: the observables of the source program, as a tensor may
  /// have become a memref since.
  std::optional<std::vector<Observable>> observables;
  /// Used with `observables`: the `Evaluation::alignment` of the source program.
  int64_t alignment = 1;
  /// Whether large values keep their sets after their last use.
  bool keepsValues = true;
  /// If set, it executes each op of a function that has one block.
  llvm::function_ref<void(Frame &, const Node &)> execute;
};

/// `testCase` must outlive the result. `run` must fit the arguments.
Evaluation evaluate(const Case &testCase, const Run &run, const EvaluationOptions &options = {});

/// Each op, attribute, type and callee in the case that has no rule, comma-separated.
/// If there is any, what `evaluate` says of the case means nothing.
std::string firstUnsupported(const Case &testCase);

} // namespace plumb
