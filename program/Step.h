// A pipeline is a list of steps, and the IR is checked after each.
#pragma once

#include "program/Function.h"

#include "llvm/Support/Error.h"

#include <set>

namespace plumb {

/// The names of ops, steps or traits.
using Words = std::set<std::string>;

/// One pass, or one transform script.
struct Step {
  /// The pass with its options, inside its anchors: "func.func(cse)".
  std::string pass;
  /// The named sequence that `transform-interpreter` runs.
  std::optional<Function> script;

  static Step ofPass(std::string pass) { return {std::move(pass), std::nullopt}; }

  std::string passName() const;
  /// The pass's name or, for a script, that of its last transforming op.
  std::string name() const;
  /// The pass's name or, for a script, those of all its transforming ops.
  Words names() const;
  /// The pass's options, each as written: "a=1".
  std::vector<std::string> options() const;
  Step withOptions(ArrayRef<std::string> options) const;
  bool operator==(const Step &) const = default;
};

/// Whether a transform op changes the IR, and does not just find or hold ops.
bool isTransforming(const Node &transformOp);

/// Writes a transform script, in which every handle is `!transform.any_op`.
class ScriptWriter {
public:
  ScriptWriter();
  ValueId root() const { return script.body.arguments.front(); }
  /// A handle to the ops that have one of `names`, and `attributes`.
  ValueId match(ArrayRef<StringRef> names, const Attributes &attributes = {});
  /// Appends `transform.<name>`.
  Values add(StringRef name, Values operands, unsigned results, Attributes attributes = {});
  /// Appends `transform.apply_patterns` on every function. Each pattern is
  /// named without its `transform.apply_patterns.`.
  void applyPatterns(std::vector<Node> patterns);
  bool empty() const { return script.body.nodes.empty(); }
  Step finish() &&;

private:
  Function script;
};

/// The only stock way to lower `linalg.softmax`.
Step decomposeSoftmaxStep();
/// Runs every op's folder, and no rewrite pattern.
Step foldOnlyStep();

/// Applies the canonicalization patterns, which many other passes apply too.
Step canonicalizeStep();

/// Splits a textual pass pipeline, with or without its `builtin.module(...)`.
/// It checks brackets only: MLIR checks the passes and their options.
llvm::Expected<std::vector<Step>> splitPipeline(StringRef pipeline);

} // namespace plumb
