// The worker's half of judging: lower, compile and run.
#pragma once

#include "compiler/Lowering.h"
#include "harness/Wire.h"
#include "runtime/Execution.h"

namespace plumb {

/// The runs to make. A case's own are too large to send twice.
struct TrialRequest {
  LoweringOptions options;
  /// Positions in the case's runs, each with the shapes of its results.
  std::vector<size_t> runs;
  std::vector<std::vector<Shape>> resultShapes;
  double cpuSeconds = 0;
  size_t mostBytes = 0;
};

struct Trial {
  Lowering lowering;
  /// One for each run made; they stop at a hang.
  std::vector<Outcome> outcomes;
};

PLUMB_WIRE_FIELDS(LoweringOptions, roundTrip, trace, skippedPattern, finish, keepText)
PLUMB_WIRE_FIELDS(TrialRequest, options, runs, resultShapes, cpuSeconds, mostBytes)
PLUMB_WIRE_FIELDS(Snapshot, text, function, patterns)
PLUMB_WIRE_FIELDS(Lowering, verdict, diagnostic, changed, snapshots)
PLUMB_WIRE_FIELDS(Outcome, verdict, cause, results)
PLUMB_WIRE_FIELDS(Trial, lowering, outcomes)

Trial runTrial(const Case &testCase, const TrialRequest &request);

/// Builds the context, the usual passes and the JIT in this process, so that
/// each worker forked from it starts with them.
void warmUp();

} // namespace plumb
