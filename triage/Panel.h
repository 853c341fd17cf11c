// The compilers under test: the linked MLIR, or one or more external tools.
#pragma once

#include "triage/Triage.h"

namespace plumb {

class Panel {
public:
  struct Seat {
    Seat(const Setup &setup, const KnownList &known, Triage::Mode mode)
        : judge(setup), triage(judge, known, mode) {}

    Judge judge;
    Triage triage;
  };

  Panel(ArrayRef<Setup> setups, const KnownList &known, Triage::Mode mode);

  /// `Triage::process`. With several seats, each bug's reduced case is judged by all of them.
  std::vector<const Bug *> process(Seat &seat, Judgement judgement, bool mayWait = false);

  std::deque<Seat> seats;
};

/// "fails on 20.1.8 (a), 21.1.8 (b); passes on 19.1.7 (c); it began in 20". Empty for no verdicts.
std::string describeReleases(ArrayRef<ReleaseVerdict> releases);

} // namespace plumb
