// Sorts failing cases into bugs. A failure is known if the base has it too and a listed entry
// describes it; docs/known-bugs.md has the table.
#pragma once

#include "oracles/TimeLimit.h"
#include "triage/Finding.h"
#include "triage/KnownList.h"
#include "triage/Patience.h"

namespace plumb {

enum class Standing : uint8_t {
  New,
  Known,
  /// A shipped entry describes it, but nothing shows that the list is about this build of MLIR.
  Resembles,
};

struct Bug {
  Finding finding;
  Standing standing = Standing::New;
  /// Null if it is new, or known because a base that the user named has it.
  const KnownEntry *entry = nullptr;
  /// The one that judged the finding.
  Judge *judge = nullptr;
  /// What `accept` writes for it.
  std::vector<Row> rows;
  uint64_t hits = 0;
  /// Whether its program was generated, and not the user's own.
  bool isFuzzed = false;

  bool isNew() const { return standing == Standing::New; }
};

struct Sorted {
  /// It may have been judged again, under a longer limit.
  std::shared_ptr<const Judgement> judgement;
  /// Each is counted as a hit, so a bug's first case leaves it with `hits == 1`.
  std::vector<std::shared_ptr<Bug>> bugs;
  /// The one that gave the judgement its verdict, before `sortWhole` put new ones first.
  std::shared_ptr<Bug> first;
  /// What those bugs kept from being judged: the other ops, and the later steps.
  std::vector<Case> remainders;
  /// Whether results of the case, or of a remainder that `sortWhole` judged, were compared.
  bool wasCompared = false;
};

class Triage {
public:
  enum class Mode : uint8_t {
    /// For a user's own cases: each bug in each is reduced, known or not.
    Thorough,
    /// For a stream of programs: a first limit on time is short, and a repeat is only counted.
    Streaming,
  };

  /// Few programs need so many judgements to get past their bugs.
  static constexpr size_t kMostRemainders = 24;

  Triage(Judges &judges, KnownList known, Mode mode);

  /// With the limits and options of the mode.
  std::vector<Judgement> judge(std::vector<Case> cases, const LoweringOptions &asked = {});
  Judgement judge(Case testCase) {
    return std::move(judge(std::vector{std::move(testCase)}).front());
  }
  Sorted sort(Judgement judgement);
  /// Sorts a judgement, and then judges and sorts its remainders. Known bugs come last. Remainders
  /// are left only if there were too many.
  Sorted sortWhole(Judgement judgement);

  /// Once it says so, a failure is reported without being reduced any further.
  Deadline isLate = [] { return false; };
  /// Judging is cut short at this moment. A failure that has been seen is still confirmed.
  TimeLimit::Moment end = TimeLimit::kNever;
  /// Whether new findings get their `locations`.
  bool locates = false;

private:
  struct Match {
    const Row *row = nullptr;
    /// One of these is set.
    const KnownEntry *entry = nullptr;
    std::shared_ptr<Bug> bug;
  };
  /// A row for a bug that took a reduction to tell.
  struct Memory {
    Row row;
    std::shared_ptr<Bug> bug;
  };
  enum class Result : uint8_t { Sorted, NeedsMoreTime, NotShown, CodeGenerator };

  /// `sort`, after a deep program has been judged in segments too.
  Sorted sortDeep(Judgement judgement);
  Result sortBlame(Blame blame, Sorted &sorted);
  bool isFamiliar(const Match &match) const;
  /// Sorts a failure without reducing it. If that fails, `likeliest` may get a row that fits it.
  bool sortAtSight(const Blame &blame, bool isInherited, Sorted &sorted, const Row *&likeliest);
  Result sortCore(const Probe &probe, Blame blame, Core core, bool isInherited, Sorted &sorted);
  Result investigate(const Probe &probe, const Blame &blame, const Core &core, bool isInherited,
                     bool looksAgain, Sorted &sorted);
  std::optional<Match> lookUp(const Facts &facts, const Symptoms &symptoms, bool isInherited);
  const std::vector<Row> &rowsOf(KnownEntry &entry, const Facts &facts);
  std::shared_ptr<Bug> bugOf(const Match &match, const Probe &probe, const Blame &blame,
                             llvm::function_ref<Reduced()> reduced);
  std::shared_ptr<Bug> keep(const std::string &key, llvm::function_ref<Bug()> make);
  Probe onSubject(bool isInherited);
  Probe probeFor(bool isInherited);

  Judges &judges;
  KnownList known;
  Mode mode;
  std::map<std::string, std::shared_ptr<Bug>> bugs;
  std::deque<Memory> memories;
  std::map<const Bug *, uint64_t> doubtfulRepeats;
  Patience patience;
};

} // namespace plumb
