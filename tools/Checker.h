// What check, reduce and accept share: they read cases, and judge and print one function at a time.
#pragma once

#include "harness/Reading.h"
#include "tools/Commands.h"
#include "triage/Triage.h"

namespace plumb {

/// One function of one file, judged.
struct Checked {
  std::string file;
  Sorted sorted;
  /// See `prepareIfDeclined`.
  std::string remark;
  Origin origin;

  /// Whether a step refused it, as an `expected-error` comment says that one would.
  bool isRefusedAsExpected() const;
  /// Whether it passed, or has nothing but known findings.
  bool isJudged() const;
  ExitStatus status() const;
};

class Checker {
public:
  static llvm::Expected<std::unique_ptr<Checker>> create(const Options &options, bool hasKnownList);

  /// With the flags that change a case applied.
  llvm::Expected<FileRead> casesIn(const std::string &file);
  Checked check(const std::string &file, Case testCase, const Origin &origin);
  /// The first function that fails in the one file that the command was given.
  llvm::Expected<Checked> firstFailing();
  void print(const Checked &checked) const;

  const Options &options;
  Judges judges;
  std::optional<Triage> triage;
};

} // namespace plumb
