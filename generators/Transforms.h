// Draws transform scripts, each op under its preconditions.
#pragma once

#include "generators/Random.h"
#include "program/Case.h"
#include "program/LoopNest.h"

namespace plumb {

/// The structured ops that a script works on, as far as the generator can know
/// them without running the compiler.
struct PayloadOp {
  StringRef op;
  SmallVector<bool, 6> isReduction;
  /// For each loop: its size or `kDynamic`, and its greatest size in any run.
  Shape sizes;
  Shape largest;
  /// The op itself, if it stands in the source program and not only in what
  /// earlier steps make of it.
  const Function *function = nullptr;
  const Node *node = nullptr;
  Target target = Target::Cpu;
};

struct DrawnScript {
  Step step;
  bool makesLoops = false;
  bool makesVectors = false;
};

/// One to three transforms, each on the result of the one before.
std::optional<DrawnScript> drawScript(Random &random, PayloadOp payload);

/// Patterns that lower or simplify vector ops, with a strategy for each.
Step drawVectorPatterns(Random &random);

} // namespace plumb
