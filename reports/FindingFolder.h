// The files that are kept for a finding.
#pragma once

#include "reports/Statistics.h"
#include "triage/Triage.h"

namespace plumb {

/// A failure that has been seen, but not yet confirmed, reduced or looked up in the known list.
struct Suspect {
  Case testCase;
  Verdict verdict = Verdict::Pass;
  /// If the compiler failed.
  std::string step;
};

PLUMB_WIRE_FIELDS(Suspect, testCase, verdict, step)

/// The bug's record, with `hits` at 0. The record's name is readable, and safe in a path or a URL.
FindingRecord recordOf(const Bug &bug);

/// Writes `case.mlir`, `repro.mlir`, `report.md` and `finding.json`.
llvm::Error writeFindingFiles(const Bug &bug, StringRef folder);
/// Adds `<out>/findings/<name>`, whole or not at all, unless it is there and undamaged.
llvm::Error saveFinding(const Bug &bug, StringRef out);
/// The same for a failure that there was no time to sort. It runs no compiler.
llvm::Expected<FindingRecord> saveSuspect(const Suspect &suspect, StringRef out);

/// The same for a case that the subject declines and the base compiles.
llvm::Expected<FindingRecord> saveRefusal(Judges &judges, const Judgement &declined, bool isReduced,
                                          StringRef out);

/// A finding's `finding.json`; nothing if it is damaged.
std::optional<llvm::json::Object> loadFindingDetails(StringRef out, StringRef name);

} // namespace plumb
