// A bug: reduced, blamed and named.
#pragma once

#include "triage/Blame.h"
#include "triage/Trigger.h"

namespace plumb {

struct Finding {
  /// Without its snapshots: they take megabytes, and a campaign keeps every finding.
  Blame blame;
  /// Names the root cause; it holds no sizes, addresses or seeds.
  std::string signature;
  std::vector<std::string> ops;
  std::string pattern;
  /// Of the reduced case, and of the larger ones that led to it.
  std::vector<Trigger> triggers;

  const Judgement &judgement() const { return blame.traced; }
  const Case &testCase() const { return *blame.traced.subject; }
  Verdict verdict() const { return blame.traced.verdict; }
};

/// Blames and names a case as it stands; nothing if it does not fail.
std::optional<Finding> describe(Judge &judge, const Case &testCase);
Finding findingOf(Blame blame);

/// Says whether a case that is partly reduced shows a bug that needs no more reducing.
using Recognizer = llvm::function_ref<bool(const Judgement &)>;

/// Reduces, blames and names the first failure, and confirms it in a fresh
/// worker; nothing if it does not fail again. If `recognize` accepts a case on
/// the way, the finding has only the triggers that led there.
std::optional<Finding> investigate(Judge &judge, const Judgement &failing,
                                   Recognizer recognize = {});

} // namespace plumb
