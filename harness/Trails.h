// Follows runs through the IR after each step, to where they go wrong.
#pragma once

#include "harness/CheckStep.h"
#include "harness/Judge.h"

namespace plumb {

/// What the oracle makes of one run, step by step.
struct Trail {
  /// The first step whose output is wrong, and how.
  std::optional<size_t> wrong;
  Symptoms symptoms;
  std::string site;
  /// Whether the generated code gave what that output permits, so the later steps kept its meaning.
  bool isCarriedOn = false;
  /// The first step whose output may well give the wrong value that the generated code gave.
  std::optional<size_t> allows;
  /// The first step whose output the oracle cannot read, or is too wide to show the step innocent.
  std::optional<size_t> doubtful;
  bool isUnreadable = false;
  std::optional<size_t> widener;
  /// The first step whose sets hold the wrong value, special or not, beside the right one.
  std::optional<size_t> loosener;
  /// The first step after which `followOneValue` got a wrong result. A later step may still clear
  /// it.
  std::optional<size_t> picked;
  /// The precondition that a script breaks on the IR that it is given, if the source did not show
  /// it.
  std::string broken;
};
/// By run.
using Trails = std::map<size_t, Trail>;

// These two trace the judgement, and fill in a trail for each run that has one.
/// Through the `count` steps before the one in which the compiler failed. A run that is right may
/// lose its trail.
void followToFailure(Judge &judge, Judgement &judgement, size_t count, Trails &trails);
void followToEnd(Judge &judge, Judgement &judgement, Trails &trails);

} // namespace plumb
