// A bug: reduced, blamed and named.
#pragma once

#include "triage/Blame.h"
#include "triage/Traits.h"

namespace plumb {

/// What a case must have to set a bug off. It only nominates a bug: the trigger
/// is then taken away, and what still fails is something else.
struct Trigger {
  Verdict verdict = Verdict::Pass;
  bool inCompiler = false;
  /// The steps that must run, and the guilty one's flags. A folder needs none.
  Words steps;
  Words flags;
  Words ops;
  Traits traits;
  /// The normalised diagnostic, or the innermost frame.
  std::string symptom;

  /// Whether the compiler takes an unranked type for a ranked one. Whether it then
  /// crashes, hangs or builds invalid IR is chance.
  bool readsWildMemory() const { return inCompiler && traits.telling.contains("unranked"); }
  bool operator==(const Trigger &) const = default;
};

struct Finding {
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

/// Whether the reduced case still has more than two ops. If the compiler fails on
/// it, they only set the scene, and the bug is keyed on its symptom alone.
bool needsManyOps(const Case &testCase);

/// Whether the case's last step works on loops and buffers. Its bugs are keyed on
/// it alone: nearly any op, in any type, gives the loops that set them off.
bool endsInPassOnLoops(const Case &testCase);

/// The ops by which a case is compared with a trigger.
Words opSet(const Function &function);

/// Blames and names a case as it stands; nothing if it does not fail.
std::optional<Finding> describe(Judge &judge, const Case &testCase);

/// Says whether a trigger is one whose bug needs no more reducing.
using Recognizer = llvm::function_ref<bool(const Trigger &)>;

/// Reduces, blames and names the first failure, and confirms it in a fresh
/// worker; nothing if it does not fail again. If `recognize` accepts a trigger on
/// the way, the finding has no signature, and that trigger is its last.
std::optional<Finding> investigate(Judge &judge, Judgement failing, Recognizer recognize = {});

bool nominates(const Trigger &trigger, const Judgement &judgement, const Failure &failure);

/// The case without the ops of the trigger or, if no op would be left, without
/// its steps; nothing if there is no rest to judge.
std::optional<Case> withoutTrigger(const Case &testCase, const Trigger &trigger);

} // namespace plumb
