// The ops that a step has left as they were, and whose values the source's run therefore has.
#pragma once

#include "oracles/Evaluation.h"

namespace plumb {

class SharedOps {
public:
  /// Both must outlive this. Their arguments must have the same values.
  SharedOps(const Function &before, const Function &after);

  /// For `EvaluationOptions::execute` of `after`. `source` is the same run of `before`.
  void execute(const Evaluation &source, Frame &frame, const Node &node) const;

private:
  /// For a node of `after`, the one of `before` that does the same to the same values.
  llvm::DenseMap<const Node *, const Node *> originals;
};

} // namespace plumb
