// A subject, checked and set up for judging.
#pragma once

#include "generators/Generator.h"
#include "harness/Reading.h"
#include "mlir-plumb/Plumb.h"
#include "reports/Statistics.h"
#include "triage/Triage.h"

namespace plumb {

/// The judges and the triage of a fuzz target, a property or `check()`, which parse no flags.
struct Tester {
  static llvm::Expected<std::unique_ptr<Tester>> create(const Subject &subject, Triage::Mode mode);
  /// The process's one tester, for `subject` as the `MLIR_PLUMB_*` variables amend it. A subject
  /// that cannot be used ends the process with status 2.
  static Tester &fromEnvironment(Subject (*subject)());

  /// Reads the cases in a text, and gives each the subject's pipeline, and runs if it has none.
  FileRead read(const std::string &name, StringRef text);
  /// `Triage::sortWhole`, which also keeps the tally.
  Sorted sort(Judgement judgement);
  Sorted sort(Case testCase) { return sort(triage->judge(std::move(testCase))); }

  Judges judges;
  GeneratorOptions options;
  std::optional<std::string> pipeline;
  std::optional<Triage> triage;
  /// Counts what has been sorted. `tally.gaps(minJudged)` says whether too little was compared.
  Statistics tally;
  double minJudged = kMinJudged;
  /// Set by `fromEnvironment`: the flags with which `mlir-plumb` judges a case in the same way.
  std::vector<std::string> flags;
};

} // namespace plumb
