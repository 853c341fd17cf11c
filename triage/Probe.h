// Asks whether another case still has a failure.
#pragma once

#include "harness/Base.h"

namespace plumb {

struct Probe {
  Judge &judge;
  /// If set, a failure that this base has too does not count.
  Judge *base = nullptr;
  /// Whether `judge` is itself a base, which may lack some of a case's steps.
  bool isOnBase = false;

  /// The first candidate whose failure has the kind, the pass and the site of `like`; and its
  /// position. No other failure will do, so a reduction cannot slide to another bug.
  std::optional<std::pair<size_t, Blame>> firstSame(std::vector<Case> candidates,
                                                    const Blame &like) const;
  std::optional<Blame> same(Case candidate, const Blame &like) const;
  /// The same for a case that is moved to another build or pass, where a failure of the compiler
  /// may show in another way.
  std::optional<Blame> moved(Case candidate, const Blame &like, StringRef pass) const;
  /// Whether the candidate's code goes wrong in any way, which is quicker to tell than who did it.
  bool runsWrong(Case candidate, const Blame &like) const;
  /// Whether the oracle finds any fault in the IR of the candidate, as far as that pass.
  bool findsWrongCode(Case candidate, const Blame &like) const;
  /// If the guilty step only called a faulty fold hook or canonicalization pattern: the same
  /// failure, with folding or canonicalization alone in the step's place.
  std::optional<Blame> plainer(const Blame &blame) const;
};

} // namespace plumb
