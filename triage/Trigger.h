// What sets a bug off, for recognising it again.
#pragma once

#include "harness/Judge.h"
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
  /// A bug that shows on the CPU may show on Vulkan too.
  Target target = Target::Cpu;

  /// Whether the compiler takes an unranked type for a ranked one. Whether it then
  /// crashes, hangs or builds invalid IR is chance.
  bool readsWildMemory() const { return inCompiler && traits.telling.contains("unranked"); }
  /// Whether wrong code strays out of its buffers or only computes from the wrong place depends on
  /// the sizes.
  static bool isWrongCode(Verdict verdict) {
    return verdict == Verdict::MemoryError || verdict == Verdict::WrongResult;
  }
  bool operator==(const Trigger &) const = default;
};

/// Whether any source op may become this one, on its way down.
bool isMadeByLowering(StringRef op);

/// The steps that are fronts to the same code as `step`, itself among them. The first is the name
/// that they share.
std::vector<std::string> frontsOf(const std::string &step);

/// Whether the reduced case still has more than two ops. If the compiler fails on
/// it, they only set the scene, and the bug is keyed on its symptom alone.
bool needsManyOps(const Case &testCase);

/// Whether the case's last step works on loops and buffers. Its bugs are keyed on
/// it alone: nearly any op, in any type, gives the loops that set them off.
bool endsInPassOnLoops(const Case &testCase);

/// The ops by which a case is compared with a trigger.
Words opSet(const Function &function);

/// Of the first failure of a reduced case.
Trigger triggerOf(const Judgement &judgement);

/// For two triggers of one bug: if they differ only in incidental traits, the bug needs none of
/// those.
void keepSharedTraits(Trigger &trigger, const Trigger &other);

bool nominates(const Trigger &trigger, const Judgement &judgement, const Failure &failure);

/// The case without the ops of the trigger or, if no op would be left, without
/// its steps; nothing if there is no rest to judge.
std::optional<Case> withoutTrigger(const Case &testCase, const Trigger &trigger);

} // namespace plumb
