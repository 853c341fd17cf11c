// How long a stream of programs waits for a step: briefly at first, and longer on each further try.
#pragma once

#include "harness/Judgement.h"

namespace plumb {

class Patience {
public:
  /// `step` is a pattern for steps in which a hang is listed, or has been met.
  void noteHang(StringRef step);
  void noteTime(const Judgement &judgement);
  /// Sets the limits of a first try.
  void shorten(LoweringOptions &options, Limits &limits, bool isTool) const;

private:
  std::vector<std::string> hangingSteps;
  /// A moving mean over the programs that passed.
  double usualSeconds = 0;
};

/// Whether it was stopped under a shortened limit.
bool mayBeOnlySlow(const Judgement &judgement);
/// Only what was stopped gets more: a slow step may come before one with a known hang.
void allowMoreTime(const Judgement &stopped, LoweringOptions &options, Limits &limits);

} // namespace plumb
