// The single changes that mutation and variation choose from.
#pragma once

#include "generators/Generator.h"
#include "generators/Random.h"

namespace plumb {

/// A case that is being changed. Each method returns false if it finds nothing to change. A change
/// may leave types and runs that no longer fit.
struct Mutant {
  Random &random;
  const Restrictions &restrictions;
  Case testCase;

  bool changeValues();
  bool changeConstant();
  bool changeOp();
  bool changeAttribute();
  bool changeType();
  /// Gives every dimension of one size another, by cutting the data short or repeating it.
  bool changeSize();
  /// Makes a size dynamic in one TOSA value, or in every tensor that has it at that position.
  bool loosenSize();
  bool dropOps();
  bool addOps();
  bool addNeighbour();
  bool makeTwin();
  /// Discards the steps. New ones are drawn when the mutant is completed.
  bool changeSchedule();
  /// Keeps the steps on tensors, and draws those on buffers anew; or the reverse.
  bool spliceSchedule();
  /// Leaves a few ops that belong together.
  void cutDown(size_t most);

private:
  Node *pickNode(llvm::function_ref<bool(const Node &)> fits);
};

} // namespace plumb
