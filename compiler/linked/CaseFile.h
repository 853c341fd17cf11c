// Reads and writes case files through MLIR's own parser and printer.
#pragma once

#include "program/Case.h"

namespace plumb {

struct CaseSource {
  /// For messages.
  std::string name;
  /// Text or bytecode.
  std::string contents;
  /// Replaces the file's own pipeline.
  std::optional<std::string> pipeline;
  /// Whether its passes, and its ops' dialects, need not be those of the linked MLIR.
  bool isForeign = false;
  /// For a file that names none.
  std::optional<std::string> defaultPipeline;
};

struct CasesRead {
  /// One for each public function, in each part of a split file. A case has no
  /// runs if the file gives no inputs.
  std::vector<Case> cases;
  /// If not empty: the place and the cause, and `cases` is empty.
  std::string error;
};

CasesRead readCases(const CaseSource &source);

/// The case file with its ops in custom syntax.
std::string formatCase(const Case &testCase);
/// What the verifier holds against the case's program; empty if nothing.
std::string verifyCase(const Case &testCase);
/// A module's text in custom syntax; as it is if it does not parse, or would lose by that.
std::string formatModule(const std::string &text);

} // namespace plumb
