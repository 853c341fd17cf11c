// Finds the step, and the rewrite pattern, at fault.
#pragma once

#include "harness/Judge.h"

namespace plumb {

struct Blame {
  /// The case, judged with a snapshot of every step. If it no longer fails, the
  /// other fields are not set.
  Judgement traced;
  /// A position in `traced.steps`; past their end if LLVM is at fault.
  size_t position = 0;
  /// The pass or the transform op; "fold" for a folder, whichever pass called it.
  std::string step;
  /// False if the oracle could not read the IR as far as the fault, so that it
  /// may lie in a neighbouring step.
  bool certain = true;
  /// If the step only called the faulty folder or canonicalization pattern: the case with nothing
  /// but that in the step's place.
  std::optional<Case> plainer;
};

Blame blameStep(Judge &judge, const Case &testCase, LoweringOptions options);
/// The same for a case that has been traced. If the fault is in the step `expected`, that is taken
/// for its own and not for a folder's.
Blame blameStep(Judge &judge, Judgement judgement, LoweringOptions options, StringRef expected);

/// The pattern without which the guilty step is right, or the only one that it
/// applied; empty if none can be named.
std::string blamePattern(Judge &judge, const Blame &blame, LoweringOptions options);

/// The case that starts from the last IR that the oracle can read before the
/// guilty step; nothing if that is the case itself.
std::optional<Case> startAtGuiltyStep(const Blame &blame);

/// For a failure of the compiler whose input an earlier step had already made undefined: the
/// failure of the case without the steps after that one.
std::optional<Judgement> judgeEarlierFault(Judge &judge, const Judgement &failed);

/// The case with its steps, finishing ones too, written out up to the guilty one.
Case endAtGuiltyStep(const Blame &blame);

} // namespace plumb
