// Makes a failing case as small as it can, and keeps its bug.
#pragma once

#include "harness/Judge.h"
#include "triage/Shrinks.h"

#include <chrono>
#include <unordered_set>

namespace plumb {

/// What stands for the step after the last: "llvm" or "to-spirv".
StringRef backendOf(const Case &testCase);

/// The step in which the compiler failed; empty if the generated code did.
std::string failedStep(const Judgement &judgement);
/// Whether the case's own pipeline claimed to be complete and left an op.
bool leavesOpInCompletePipeline(const Judgement &judgement);

class Reducer {
public:
  /// The bug is the first of the failures.
  Reducer(Judge &judge, Judgement failing);
  Reducer(const Reducer &) = delete;
  Reducer &operator=(const Reducer &) = delete;
  ~Reducer() { judge.cpuSeconds = outerCpuSeconds; }

  /// Runs the shrinkers to a fixed point, or until the budget is spent. True if
  /// the case changed.
  bool run(ArrayRef<Shrinker> shrinkers);
  /// Takes any case that has the same verdict, in whichever step.
  bool adopt(Case candidate);

  /// Goes on with another failure.
  void follow(Judgement failing);
  const Judgement &best() const { return current; }
  const LoweringOptions &options() const { return lowering; }

private:
  /// The run that failed or, if the compiler did, a defined one.
  void keepOneRun();
  bool runToEnd(Shrinker shrinker);
  /// What needs no compile to be told.
  bool isWorthJudging(const Case &candidate) const;
  bool consider(Case candidate, bool sameStep);
  bool isSpent() const;

  Judge &judge;
  Judgement current;
  bool printsWildly;
  LoweringOptions lowering;
  double outerCpuSeconds;
  /// Hashes of the cases tried.
  std::unordered_set<size_t> tried;
  std::chrono::steady_clock::time_point deadline;
};

} // namespace plumb
