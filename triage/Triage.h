// Sorts a stream of failing cases into bugs, and spends little on repeats.
#pragma once

#include "triage/KnownList.h"

#include <chrono>
#include <list>

namespace plumb {

struct Bug {
  Finding finding;
  /// Null if it is new.
  const KnownEntry *known = nullptr;
  uint64_t hits = 0;
};

class Triage {
public:
  enum class Mode : uint8_t {
    /// Reduce every failure in full.
    Thorough,
    /// Recognise a repeat by its trigger.
    Streaming,
  };
  Triage(Judge &judge, KnownList known, Mode mode);

  /// Judges under a short time limit, and again under the judge's own if that
  /// gives a hang that is no repeat.
  Judgement judgeQuickly(const Case &testCase, const LoweringOptions &options = {});

  /// The bugs in a case, the one of its first failure first. Each is counted as
  /// a hit, so a bug's first case leaves it with `hits == 1`.
  std::vector<const Bug *> process(Judgement judgement);

  /// The time spent on cases that brought no bug for the first time, or only
  /// known ones.
  double repeatSeconds = 0;
  /// Failures that did not happen again in a fresh worker.
  uint64_t unconfirmed = 0;

private:
  struct Lead {
    Trigger trigger;
    Bug *bug;
    /// How often it has nominated its bug, and the count at which that is next
    /// checked by a full reduction.
    uint64_t nominations = 0;
    uint64_t nextCheck = 1;
  };
  Bug &bugFor(Finding finding, const KnownEntry *entry);
  void learn(const Trigger &trigger, Bug &bug);
  void learnKnownEntries(const Judgement &judgement);
  Lead *nominate(const Judgement &judgement, const Failure &failure);
  bool mayCheck() const;
  /// Returns the bug, and sets the trigger to take away.
  Bug *resolve(const Judgement &judgement, Trigger &trigger);

  Judge &judge;
  KnownList known;
  Mode mode;
  std::map<std::string, Bug> bugs;
  std::list<Lead> leads;
  std::set<const KnownEntry *> learned;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

} // namespace plumb
