// Sorts a stream of failing cases into bugs, and spends little on repeats.
#pragma once

#include "triage/Backlog.h"
#include "triage/KnownList.h"

#include <chrono>
#include <list>

namespace plumb {

/// What one of several tools makes of a bug's reduced case.
struct ReleaseVerdict {
  std::string tool;
  std::string version;
  std::string verdict;
};

struct Bug {
  Finding finding;
  /// Null if it is new.
  const KnownEntry *known = nullptr;
  /// The one that judged the finding.
  Judge *judge = nullptr;
  uint64_t hits = 0;
  /// Oldest first; see `Panel`.
  std::vector<ReleaseVerdict> releases;
};

class Triage {
public:
  enum class Mode : uint8_t {
    /// Reduce every failure in full.
    Thorough,
    /// Recognise a repeat by its trigger.
    Streaming,
  };

  /// No step's first limit is shorter.
  static constexpr double kLeastQuickSeconds = 0.035;

  Triage(Judge &judge, KnownList known, Mode mode);
  ~Triage();

  /// Judges under a short time limit, and under longer ones while that gives a hang that is no
  /// repeat. A hang on undefined IR gives way to the fault of the step that made it.
  Judgement judgeQuickly(const Case &testCase, const LoweringOptions &options = {});

  /// `Judge::expect`, for `judgeQuickly`.
  void expect(ArrayRef<Case> cases);

  /// The bugs in a case, the one of its first failure first. Each is counted as
  /// a hit, so a bug's first case leaves it with `hits == 1`. With `mayWait`, a failure that
  /// an external tool would have to reduce goes to the backlog.
  std::vector<Bug *> process(Judgement judgement, bool mayWait = false);

  /// Lets a new finding that was reduced elsewhere be recognised. It stays new.
  void addReduced(Case reduced);

  const KnownList &knownList() const { return known; }

  /// While streaming with an external tool, `process` leaves the rest of a program here, to be
  /// judged and processed in a batch with others.
  std::vector<Case> deferred;
  Backlog backlog;
  /// The time spent on cases that brought no bug for the first time, or only known ones, beyond the
  /// one judgement that got furthest.
  double repeatSeconds = 0;
  /// Failures that did not happen again in a fresh worker.
  uint64_t unconfirmed = 0;

private:
  struct Lead {
    Trigger trigger;
    /// For a known entry it is made when it is first needed.
    Bug *bug = nullptr;
    KnownEntry *entry = nullptr;
    /// How often it has nominated its bug, and the count at which that is next
    /// checked by a full reduction.
    uint64_t nominations = 0;
    uint64_t nextCheck = 1;
  };
  struct Linked;

  Bug &bugFor(Finding finding, const KnownEntry *entry);
  void learn(Lead lead);
  void learnKnownEntries(const Judgement &judgement);
  Lead *nominate(const Judgement &judgement);
  /// Shrinks a failure that is long in coming as a hang, without waiting for it each time.
  const Judgement *shrinkInHaste(const Judgement &slow);
  bool isKnownHang(const Judgement &judgement);
  double quickCpuSeconds() const;
  bool mayCheck() const;
  /// These return the bug, and set the trigger to take away.
  Bug *resolve(const Judgement &judgement, Trigger &trigger, bool mayWait = false);
  Bug *resolveLinked(const Judgement &judgement, Trigger &trigger);
  Bug *reduce(const Judgement &judgement, bool mayRecognize, Trigger &trigger);

  Judge &judge;
  KnownList known;
  Mode mode;
  /// They have no path.
  std::deque<KnownEntry> reducedElsewhere;
  std::map<std::string, Bug> bugs;
  std::list<Lead> leads;
  std::set<const KnownEntry *> learned;
  std::unique_ptr<Linked> linked;
  /// What `shrinkInHaste` was last given, and what it made of that.
  std::optional<std::pair<std::shared_ptr<const Case>, Judgement>> lastShrunk;
  /// A moving mean over the programs that passed.
  double usualSeconds = 0;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

} // namespace plumb
