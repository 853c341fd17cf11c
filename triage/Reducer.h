// Makes a failing case smaller, and keeps its failure.
#pragma once

#include "edits/Parts.h"
#include "triage/Matcher.h"
#include "triage/Probe.h"

namespace plumb {

/// Says when there is no time left for reducing.
using Deadline = std::function<bool()>;

/// A failure without the ops that it does not need. Its values and sizes are as they were.
struct Core {
  Blame blame;
  /// The case that ops were dropped from, with the failing runs; and the ops that were not dropped.
  std::unique_ptr<Parts> parts;
  llvm::BitVector needed;
  /// For each run of `blame`'s case, its index in the case that first failed.
  std::vector<size_t> runs;
  /// True if dropping ops has not been tried, so that `needed` may hold more than is needed.
  bool isUntried = true;
};

/// The case that starts as near to the guilty step as edits can work, and no op dropped.
Core startOf(const Blame &blame);
/// A crash or a hang, of the compiler or of its code, keeps its ops unless `always`. The ops that
/// `likeliest` names are tried first.
Core findCore(const Probe &probe, const Blame &blame, const Deadline &isLate, bool always = false,
              const Row *likeliest = nullptr);

/// The ops of the user's file that the failure needs, for `Finding::locations`.
std::vector<std::string> locate(const Probe &probe, const Blame &blame, const Deadline &isLate);

struct Reduced {
  Blame blame;
  /// False if the time did not suffice.
  bool isMinimal = true;
};

using Goal = llvm::function_ref<bool(const Blame &)>;

/// Runs the shrinkers to a fixed point, or until `isEnough`.
Reduced reduce(const Probe &probe, Blame blame, const Deadline &isLate, Goal isEnough = nullptr);

} // namespace plumb
