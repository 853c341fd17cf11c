// The worker's half of judging: lower, compile and run.
#pragma once

#include "compiler/external/Output.h"
#include "harness/Wire.h"
#include "runtime/vulkan/Vulkan.h"

namespace plumb {

/// What a case is judged on.
struct Setup {
  /// It runs the passes, in place of the linked MLIR.
  std::optional<Tool> tool;
  /// Part of a Vulkan device's name.
  std::string device = kDefaultDevice.str();
};

/// The runs to make. A case's own are too large to send twice.
struct TrialRequest {
  LoweringOptions options;
  /// Positions in the case's runs, each with the shapes of its results.
  std::vector<size_t> runs;
  std::vector<std::vector<Shape>> resultShapes;
  double cpuSeconds = 0;
  size_t mostBytes = 0;
  Setup setup;
  /// If set, the lowering is done already.
  std::optional<ToolOutput> lowered;
};

/// One run of the generated code.
struct Attempt {
  size_t run = 0;
  Outcome outcome;
  /// On Vulkan a run is made once for each of `DeviceProgram::behaviours`.
  std::string behaviour;
};

struct Trial {
  Lowering lowering;
  /// They stop at a hang.
  std::vector<Attempt> attempts;
};

PLUMB_WIRE_FIELDS(LoweringOptions, roundTrip, trace, skippedPattern, finish, keepText, onlyAsFarAs,
                  carefulCodegen)
PLUMB_WIRE_FIELDS(Tool, name, path, version, release, flags, translator)
PLUMB_WIRE_FIELDS(ToolOutput, text, release, isLLVMIR)
PLUMB_WIRE_FIELDS(Ruling, verdict, diagnostic)
PLUMB_WIRE_FIELDS(Setup, tool, device)
PLUMB_WIRE_FIELDS(TrialRequest, options, runs, resultShapes, cpuSeconds, mostBytes, setup, lowered)
PLUMB_WIRE_FIELDS(Snapshot, text, function, patterns)
PLUMB_WIRE_FIELDS(Lowering, verdict, diagnostic, changed, snapshots, frames)
PLUMB_WIRE_FIELDS(Outcome, verdict, cause, results)
PLUMB_WIRE_FIELDS(Attempt, run, outcome, behaviour)
PLUMB_WIRE_FIELDS(Trial, lowering, attempts)

Trial runTrial(const Case &testCase, const TrialRequest &request);

/// Builds the context, the usual passes and the JIT in this process, so that
/// each worker forked from it starts with them.
void warmUp();

} // namespace plumb
