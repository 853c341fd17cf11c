// From a file's text to its cases, safe from MLIR's crashes.
#pragma once

#include "harness/Judge.h"

namespace plumb {

/// Where a case's pipeline is from, and what its file expects.
struct Origin {
  /// "--pipeline", "the reproducer", "RUN line 3" and the like.
  std::string pipeline;
  bool expectsError = false;
};

struct FileRead {
  /// One for each public function, in each part that can be read and under each RUN line. A case
  /// has no runs if the file gives no inputs.
  std::vector<Case> cases;
  std::vector<Origin> origins;
  /// The place and the cause, for each part that cannot be read or checked in full.
  std::string error;
  /// The parts that cannot be read, and say so in an `expected-error` comment.
  size_t refusedAsExpected = 0;
};

FileRead readFile(Judge &judge, CaseSource source);

/// A textual pipeline as it is. Flags become one, with each pass nested as `mlir-opt` would.
std::string textualPipeline(Judge &judge, const std::string &pipeline);
std::string nestedPipeline(Judge &judge, ArrayRef<std::string> passes);

} // namespace plumb
