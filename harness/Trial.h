// The worker's half of judging: lower, compile and run.
#pragma once

#include "harness/Lower.h"
#include "runtime/Runtime.h"

namespace plumb {

struct TrialRequest {
  LoweringOptions options;
  /// For a run of the generated code. MLIR may take more memory.
  Limits limits;
  /// See `Runtime::open` and `Compiler::open`.
  std::string device;
  std::vector<Shape> shapes;
  /// Positions in the case's runs, each with the shapes of its results.
  std::vector<size_t> runs;
  std::vector<std::vector<Shape>> resultShapes;
  /// If set, a tool has done the lowering.
  std::optional<ModuleText> lowered;
};

struct Trial {
  Lowering lowering;
  Execution execution;
};

PLUMB_WIRE_FIELDS(TrialRequest, options, limits, device, shapes, runs, resultShapes, lowered)
PLUMB_WIRE_FIELDS(Trial, lowering, execution)

Trial runTrial(const Case &testCase, const TrialRequest &request);

/// Builds the context, the usual passes and the JIT in this process, so that each worker forked
/// from it starts with them. It does so once.
void warmUp();

} // namespace plumb
