// The passes that a schedule may have. Each is offered to every program that reaches its level:
// whether it finds anything to change is for the campaign's statistics to say.
#pragma once

#include "program/Type.h"

#include <vector>

namespace plumb {

/// What the IR is made of when a pass is offered.
enum class Level : uint8_t {
  Tosa,
  /// A `linalg.softmax` that is not yet decomposed.
  Softmax,
  /// Linalg, tensor and loop ops on tensors.
  Tensors,
  /// `arith` and `math` ops, among tensors or vectors.
  Arithmetic,
  /// Tensors that are about to be bufferized, and lowered to parallel loops.
  TensorsForParallelLoops,
  /// Buffers that nothing frees yet.
  Allocations,
  Buffers,
  AffineLoops,
  ParallelLoops,
  SequentialLoops,
};

struct PassRow {
  Level level;
  /// A pass inside its anchors, or a short pipeline that ends in it.
  StringRef pass;
  /// The chance that a schedule has it, if the schedule reaches the level. It is never 0.
  double weight;
  /// The weight is `favouredWeight` if the name of one of the program's ops starts with one of
  /// these. Most programs give a rare pass nothing to do.
  std::vector<StringRef> favours;
  double favouredWeight = 0;
  /// For each option, its spellings, of which one is drawn. An empty one leaves the option out.
  std::vector<std::vector<StringRef>> options;
};

ArrayRef<PassRow> passTable();

} // namespace plumb
