// From a case to a verdict.
#pragma once

#include "compiler/CaseFile.h"
#include "harness/ToolDriver.h"
#include "harness/Trial.h"
#include "harness/Worker.h"
#include "oracles/Comparison.h"
#include "oracles/Interpreter.h"

namespace plumb {

struct Failure {
  Verdict verdict = Verdict::Pass;
  /// The run, if the generated code went wrong; nothing if the compiler did.
  std::optional<size_t> run;
  /// For a wrong result: which, and its element unless its shape is wrong.
  size_t result = 0;
  std::optional<size_t> element;
  /// The diagnostic, or what ended the compiler or the code; for a wrong value, how it was run.
  std::string cause;
  /// Of a compiler that died, innermost first.
  std::vector<std::string> frames;

  bool isInCompiler() const { return !run; }
  bool isWrongValue() const {
    return verdict == Verdict::WrongResult || verdict == Verdict::ZeroSign;
  }
};

struct Judgement {
  std::shared_ptr<const Case> subject;
  /// The gravest failure's, if there is one.
  Verdict verdict = Verdict::Pass;
  /// Why the case was declined, undefined or unsupported.
  std::string reason;
  /// Every failing run and result, the gravest first.
  std::vector<Failure> failures;

  /// The steps begun: the case's own, then those that finish the lowering. If
  /// the compiler refused or failed, it was in the last, or else in LLVM.
  std::vector<Step> steps;
  /// Or, for Vulkan, SPIR-V.
  bool reachedLLVM = false;
  /// Whether it takes printing the IR and parsing it back to see the failure.
  bool inRoundTrip = false;
  /// The pattern in which a traced compiler died.
  std::string pattern;
  Lowering lowering;

  /// For each run: its reference, and its results if it was run and returned.
  std::vector<Evaluation> expected;
  std::vector<std::vector<Tensor>> actual;
  size_t runsCompared = 0;
  Tightness tightness;
  /// The wall time that judging took.
  double seconds = 0;

  /// Whether the case's own text does not verify.
  bool isMalformed() const {
    return steps.empty() && !reachedLLVM && lowering.verdict == Verdict::InvalidIR;
  }
  bool hasDefinedRun() const;
};

/// Owns the worker in which MLIR and the generated code run.
class Judge {
public:
  /// A small case takes milliseconds, and a few seconds where a pass's time is
  /// exponential. A large one gets more.
  static constexpr double kDefaultCpuSeconds = 10;

  explicit Judge(Setup setup = {});

  Judgement judge(Case testCase, const LoweringOptions &options = {});
  /// How many cases are best announced at once, and the announcement. An external tool takes them
  /// in one process; for the linked MLIR it makes no difference.
  size_t batchSize() const;
  void expect(ArrayRef<Case> cases, const LoweringOptions &options = {});

  /// The next case gets processes that have seen no other.
  void renew();

  /// Why the target cannot run; empty if it can.
  std::string checkTarget(Target target);
  /// The complaint of the linked MLIR, or the tool, about a step; empty if there is none.
  std::string checkStep(const Step &step) const;
  /// The version of the MLIR under test, and its release.
  std::string version() const { return setup.tool ? setup.tool->version : mlirVersion().str(); }
  int release() const { return setup.tool ? setup.tool->release : linkedRelease(); }

  /// `readCases`, `formatCase` and `formatModule`, safe from MLIR's crashes.
  CasesRead read(CaseSource source);
  std::string format(const Case &testCase);
  std::string formatModule(const std::string &text);

  /// For each step, and for each run, before it is a hang.
  double cpuSeconds = kDefaultCpuSeconds;
  const Setup setup;
  Worker worker;

private:
  void tryCase(Judgement &judgement, TrialRequest request);
  /// An older release's verifier lets through much that the specifications forbid, and the reducer
  /// would end on such a case.
  void holdToNewestVerifier(Judgement &judgement);

  std::optional<ToolDriver> driver;
};

} // namespace plumb
