// Folders of cases whose bugs are known. Signatures are computed from the
// cases, and only when they are needed.
#pragma once

#include "triage/Finding.h"

#include <deque>

namespace plumb {

/// One case of a known file. A file may have several, for one bug.
struct KnownEntry {
  std::string path;
  /// Its `cause` and `upstream` are the file's.
  Case testCase;
  Words ops;

  /// The file's name without its extension.
  std::string name() const;
  /// What judging it may take.
  double cpuSeconds() const;
  /// The case judged once, under the judge's limit, and in a way that `finding` can build on.
  const Judgement &glance(Judge &judge);
  /// The case as it stands; null if it no longer fails, or not as it records.
  const Finding *finding(Judge &judge);
  /// Whether reducing the case, as a finding is reduced, gives the signature.
  bool reducesTo(Judge &judge, StringRef signature);

  // What those three have computed.
  std::optional<Judgement> glanced;
  std::optional<std::optional<Finding>> described;
  std::optional<std::string> reducedSignature;
};

struct KnownList {
  std::deque<KnownEntry> entries;

  /// The folder "shipped" is the list that is installed with this program.
  static llvm::Expected<KnownList> load(Judge &judge, ArrayRef<std::string> folders);
  /// Null if the finding is new.
  KnownEntry *find(Judge &judge, const Finding &finding);
  /// The files that have been seen to fail.
  std::vector<std::string> failingFiles() const;
  /// The files in which no case fails any more. Those in `failing` are not tried.
  std::vector<std::string> fixedFiles(Judge &judge, Target target, const Words &failing) const;
};

/// The files under `folder` that end in `.mlir` or `.mlirbc`, sorted. Bare
/// names are those of libFuzzer's corpus files and artifacts.
llvm::Expected<std::vector<std::string>> listCaseFiles(StringRef folder, bool bareNamesToo = false);

/// Reads a file, or standard input for "-", and draws runs for each case in it
/// that has none.
llvm::Expected<std::vector<Case>> loadCases(Judge &judge, StringRef path,
                                            std::optional<std::string> pipeline = std::nullopt,
                                            uint64_t seed = 0, bool isForeign = false);

} // namespace plumb
