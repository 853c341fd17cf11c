// Finds the first step at fault, and says how it failed.
#pragma once

#include "harness/CheckStep.h"
#include "harness/Judge.h"

namespace plumb {

/// Whether wrong code gives a wrong value, leaves its buffers or traps depends on its inputs, so
/// those are one kind.
enum class FailureKind : uint8_t { WrongCode, ZeroSign, ResidualOp, InvalidIR, Crash, Hang };

constexpr std::array<std::pair<FailureKind, StringRef>, 6> kFailureKinds = {{
    {FailureKind::WrongCode, "wrong-code"},
    {FailureKind::ZeroSign, "zero-sign"},
    {FailureKind::ResidualOp, "residual-op"},
    {FailureKind::InvalidIR, "invalid-ir"},
    {FailureKind::Crash, "crash"},
    {FailureKind::Hang, "hang"},
}};

StringRef nameOf(FailureKind kind);

struct FailureId {
  FailureKind kind = FailureKind::WrongCode;
  /// The pass or the transform op; "fold" for `foldOnlyStep`. Outside the steps it is "parse",
  /// "end-of-pipeline", "llvm", "to-spirv" or "runner".
  std::string step;
  /// The assertion, the signal or the diagnostic, without sizes and types. A wrong value has none.
  std::string site;
  /// The stack frames of a compiler that died, innermost first.
  std::vector<std::string> frames;
};

/// What shows that a step is at fault.
enum class Evidence : uint8_t {
  /// The step crashed, hung or left illegal IR.
  Compiler,
  /// `checkStep` finds that the step's output means something else than the source.
  Oracle,
  /// Only running the generated code shows the fault.
  Runtime,
};

struct Blame {
  FailureId id;
  Evidence evidence = Evidence::Compiler;
  std::shared_ptr<Judgement> judgement;
  /// Among the judgement's steps; past their end if no step is at fault.
  size_t position = 0;
  /// Where the oracle could not read the IR, any step from this one on may be at fault, and
  /// `position` is a guess.
  std::optional<size_t> firstSuspect;
  /// With `firstSuspect`: the first step whose output admits the wrong special value, beside the
  /// right one.
  std::optional<size_t> widener;
  /// The runs that go wrong in that step. None if the compiler failed.
  std::map<size_t, Symptoms> runs;
  /// Whether, in each of those, the generated code did just what the step's output says.
  bool isCarriedOn = false;

  const Case &testCase() const { return *judgement->testCase; }
  /// Null if no step is at fault.
  const Step *step() const {
    return position < judgement->steps.size() ? &judgement->steps[position] : nullptr;
  }
  /// The step's pass, which stays the same while a script loses its transforms.
  std::string pass() const { return step() ? step()->passName() : id.step; }
  /// Whether the case's own pipeline claimed to be complete, or to remove an op, and left one.
  bool isAtEndOfPipeline() const { return !step() && id.kind == FailureKind::ResidualOp; }
};

/// The compiler's failure alone. It takes no further compile, and leaves the judgement untraced.
Blame blameCompiler(std::shared_ptr<Judgement> failed);

/// One for each step and kind in which a run first goes wrong, in the order of the steps; and last,
/// the compiler's failure. The judgement may be one that stopped early.
/// It excuses the runs for which a script's precondition turns out to be broken, so there may be
/// none.
std::vector<Blame> blameSteps(Judge &judge, const std::shared_ptr<Judgement> &judgement);
std::vector<Blame> blameSteps(Judge &judge, Judgement judgement);

/// The steps from the first suspect on, and then LLVM or the driver; empty if the blame is certain.
std::string describeSuspects(const Blame &blame);

/// The pattern without which the guilty step is right, or the only one that it applied; empty if
/// none can be named.
std::string blamePattern(Judge &judge, const Blame &blame);

/// The case with its steps, finishing ones too, written out up to the guilty one.
Case endAtGuiltyStep(const Blame &blame);

/// The case that starts from the IR before the step at `position`, and has the case's own steps
/// from there on; nothing if the oracle cannot read that IR. The judgement must be traced.
std::optional<Case> startAt(const Judgement &judgement, size_t position);

/// The latest such case up to the first step that may be at fault, and where it starts. That is the
/// source at worst. One that is `editable` has no loop.
std::pair<Case, size_t> latestStart(const Blame &blame, bool editable);

/// A diagnostic without its numbers and types.
std::string normalizeDiagnostic(StringRef diagnostic);

} // namespace plumb
