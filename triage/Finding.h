// A failure, ready to be reported.
#pragma once

#include "triage/Matcher.h"
#include "triage/Reducer.h"

namespace plumb {

/// What one compiler makes of a finding's case.
struct ReleaseVerdict {
  std::string tool;
  std::string version;
  std::string verdict;
};

/// The base's and then the subject's; nothing unless the user named the base.
std::vector<ReleaseVerdict> releasesOf(Judges &judges, const Case &testCase, Verdict onSubject);

struct Finding {
  /// Its judgement went as far as it could, and has failures.
  Blame blame;
  /// Its title: the same for one bug, with no sizes, addresses or seeds.
  std::string signature;
  std::string pattern;
  /// Whether it failed again in a fresh worker, and whether the reducer came to its end.
  bool isConfirmed = true;
  bool isReduced = true;
  /// With a base that the user named: the base's verdict, and the subject's.
  std::vector<ReleaseVerdict> releases;
  /// The user's ops that it needs, each as "OP at FILE:LINE:COLUMN".
  std::vector<std::string> locations;

  const Judgement &judgement() const { return *blame.judgement; }
  const Case &testCase() const { return blame.testCase(); }
  Verdict verdict() const { return blame.judgement->verdict; }
};

/// The symptoms of the first run; one that is empty if the compiler failed.
Symptoms firstSymptoms(const Blame &blame);

/// Names a failure as it stands.
Finding findingOf(Judge &judge, Blame blame);
/// The same for a case; nothing if it does not fail.
std::optional<Finding> describe(Judge &judge, Case testCase, const Limits &limits = {});

/// The case judged to its end, if that shows the failure. `probe` is on the subject.
std::optional<Blame> judgeToEnd(const Probe &probe, const Blame &blame);

/// Confirms the reduced case in a fresh worker. Failing that it is the `original` that is reported,
/// and failing that too the finding is marked as unconfirmed.
Finding confirm(const Probe &probe, Reduced reduced, const Blame &original, const Deadline &isLate);

/// Whether the lowered code is right, and LLVM's code generator gets it wrong or dies of it.
bool isCodeGeneratorsFault(Judge &judge, const Blame &blame);

} // namespace plumb
