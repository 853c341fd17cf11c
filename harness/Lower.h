// The lowering engine: a case's own steps, then those that finish the lowering, on any compiler.
#pragma once

#include "compiler/Compiler.h"

namespace plumb {

/// The IR after one step. `LoweringOptions` says which parts are kept.
struct Snapshot {
  std::string text;
  std::optional<Symbols> symbols;
  /// The rewrite patterns that changed the IR, each once.
  std::vector<std::string> patterns;
};

struct Lowering {
  /// `Pass` if it went as far as it was asked to. Otherwise `progress` says where it stopped.
  Ruling ruling;
  Progress progress;
  /// For each step that ended, whether it changed the IR; and what it made.
  std::vector<uint8_t> changed;
  std::vector<Snapshot> snapshots;
  /// `Module::interface`, after the last of the case's own steps that left one.
  std::optional<std::vector<std::string>> interface;
};

PLUMB_WIRE_FIELDS(LoweringOptions, roundTrip, trace, keepText, namesPatterns, skippedPattern,
                  mostSteps, onlyAsFarAs, carefulCodegen, checksSteps, runsNothing, skipsIdle,
                  cutsAtResults, isForRunner, runsLong, multipliesLong, startText, hurriedSteps,
                  hurriedShare)
PLUMB_WIRE_FIELDS(Snapshot, text, symbols, patterns)
PLUMB_WIRE_FIELDS(Lowering, ruling, progress, changed, snapshots, interface)

struct LoweringJob {
  const Case *testCase = nullptr;
  /// See `Compiler::open`.
  std::vector<Shape> shapes;
  /// Where to note the progress while it is made, if it must outlive a crash.
  Progress *progress = nullptr;

  Lowering lowering;
  /// Set if the lowering was finished.
  std::optional<Executable> executable;
};

/// Takes the jobs through their steps side by side, so that a tool needs one process for each
/// round.
void lower(Compiler &compiler, llvm::MutableArrayRef<LoweringJob> jobs,
           const LoweringOptions &options, const Limits &limits);

/// The steps that a lowering began.
std::vector<Step> stepsBegun(const Case &testCase, const Progress &progress);

} // namespace plumb
