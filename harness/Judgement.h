// What came of judging a case.
#pragma once

#include "harness/Lower.h"
#include "oracles/Comparison.h"
#include "oracles/Evaluation.h"
#include "oracles/Tightness.h"
#include "runtime/Runtime.h"

namespace plumb {

struct Failure {
  Verdict verdict = Verdict::Pass;
  /// The run, if the generated code went wrong; nothing if the compiler did.
  std::optional<size_t> run;
  /// For a wrong result: which observable, and its element unless its shape is wrong.
  size_t result = 0;
  std::optional<size_t> element;
  /// The diagnostic, or what ended the compiler or the code; for a wrong value, how it was run.
  std::string cause;
  /// Whether the code came out right or was not run, and the IR after a step is wrong. The cause
  /// says how.
  bool isByOracle = false;
  bool isLeak = false;

  bool isInCompiler() const { return !run; }
  /// Whether `Judgement::actual` has the value.
  bool isWrongValue() const {
    return !isByOracle && (verdict == Verdict::WrongResult || verdict == Verdict::ZeroSign);
  }
};

struct Judgement {
  std::shared_ptr<const Case> testCase;
  /// What it was judged under.
  LoweringOptions options;
  Limits limits;

  /// The gravest failure's, if there is one.
  Verdict verdict = Verdict::Pass;
  /// Why it is neither a pass nor a finding, or why it passed without being run.
  std::string reason;
  /// Every failing run and result, the gravest first.
  std::vector<Failure> failures;

  /// The steps begun: the case's own, then those that finish the lowering.
  std::vector<Step> steps;
  Lowering lowering;
  /// On Vulkan, `lowering` is for the shapes of this run.
  size_t loweredRun = 0;

  /// For each run: its reference, and its results if it was run and returned.
  std::vector<Evaluation> expected;
  std::vector<std::vector<Tensor>> actual;
  /// The runs that pass without being run: every value that the steps' output may give is
  /// acceptable.
  std::set<size_t> accepted;
  size_t runsCompared = 0;
  /// Whether generated code was run, as opposed to the oracle standing in for it.
  bool wasRun = false;
  Tightness tightness;
  /// If the verdict is from `judgeInSegments`: the number of cuts that it checked.
  size_t cuts = 0;
  /// Why the output of a tool's step could not be held against the oracle, if MLIR cannot read it.
  std::string unread;
  /// The wall time that judging took.
  double seconds = 0;

  Stage stage() const { return lowering.progress.stage; }
  /// Whether the steps were over, and LLVM, SPIR-V's serializer or a runtime had the module.
  bool reachedBackend() const {
    return stage() == Stage::InBackend || stage() == Stage::InHarness || stage() == Stage::OnDevice;
  }
  /// Whether the case's own text does not verify.
  bool isMalformed() const {
    return stage() == Stage::Parsing && lowering.ruling.verdict == Verdict::InvalidIR;
  }
  bool failsInCompiler() const { return !failures.empty() && failures.front().isInCompiler(); }
  bool hasDefinedRun() const;
  /// Whether one of the case's own steps changed the IR; or, if it has none, any step.
  bool wasChanged() const;
  /// See `LoweringOptions::skipsIdle`.
  bool isIdle() const {
    return options.skipsIdle && lowering.ruling.verdict == Verdict::Pass && !wasChanged();
  }
  bool hasCompared(size_t run) const { return !actual[run].empty() || accepted.contains(run); }
  /// Whether results were compared, with sets that were tight enough to tell.
  bool wasCompared() const { return runsCompared > 0 && verdict != Verdict::Inconclusive; }

  /// Whether its sets were tight enough to tell.
  bool tells(size_t observable) const;

  /// Holds one run of the generated code against its reference.
  void compare(size_t run, Attempt attempt);
  void accept(size_t run);
  /// Sets the verdict, once every run has been compared.
  void conclude();
  /// For a run that turns out to be undefined after all.
  void excuse(size_t run, const std::string &why);
};

} // namespace plumb
