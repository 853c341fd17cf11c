// Any structured linalg op, seen as the `linalg.generic` that it stands for.
#pragma once

#include "program/Combiner.h"
#include "program/Function.h"

namespace plumb {

/// The structured op that spells its loops out, and can stand for any other.
constexpr const char *kGenericOp = "linalg.generic";

struct LoopNest {
  /// One for each operand: the inputs, then the inits.
  std::vector<IndexMap> maps;
  size_t inputs = 0;
  /// One for each loop.
  SmallVector<bool, 6> isReduction;

  size_t outputs() const { return maps.size() - inputs; }
  size_t loops() const { return isReduction.size(); }
  /// The size of each loop, taken from the first operand dimension that it
  /// indexes alone; `kDynamic` if there is none.
  Shape extents(ArrayRef<Shape> operandShapes) const;
  /// The attributes of the `linalg.generic`.
  Attributes attributes() const;
};

/// The ops that have a `LoopNest`.
std::vector<std::string> structuredOpNames();

/// Nothing if the node is no structured op that the model knows.
std::optional<LoopNest> loopNestOnAnyOperands(const Function &function, const Node &node);
/// The same for an op on tensors only, which has a result for each init.
std::optional<LoopNest> loopNestOf(const Function &function, const Node &node);

/// The op that folds a value into init `output` of a structured op, if the
/// body has the form `combiner(f(inputs), accumulator)`; otherwise null.
const Node *flaggedCombinerOf(const Node &structured, size_t output);
/// The same, unless it has an overflow flag: then one order may be poison where another is not.
const Node *combinerOf(const Node &structured, size_t output);

} // namespace plumb
