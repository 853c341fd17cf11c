// The order in which the oracle runs a structured op's iterations, and how many at once.
#pragma once

#include "oracles/Interpreter.h"
#include "program/LoopNest.h"

namespace plumb {

/// The iterations fall into groups, one for each point of the loops that are parallel and index
/// every init. No two groups update the same element, so each is finished before the next begins.
struct IterationSchedule {
  IterationSchedule(const OpCall &op, const LoopNest &nest);

  /// How many iterations run at once, from number `first` on. Unless they lie within one group,
  /// they are whole groups.
  int64_t chunkAt(int64_t first) const;
  /// Steps to the next iteration.
  void advance(Shape &point) const {
    for (int64_t loop : llvm::reverse(order)) {
      if (++point[loop] < extents[loop])
        return;
      point[loop] = 0;
    }
  }

  Shape extents;
  /// The loops, outermost first.
  Shape order;
  int64_t iterations = 0;
  int64_t groupSize = 1;
  /// For each init, the op that folds terms into it in any order; null if it is simply stored.
  SmallVector<const Node *, 2> combiners;
  /// Whether the body is evaluated for many iterations at once, with a row for each scalar.
  bool runsAsRows = false;
  /// Whether one iteration may see what another has put in memory, by another way than its init.
  bool mayRace = false;
};

} // namespace plumb
