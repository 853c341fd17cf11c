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
  /// Whether its passes need not be those of the linked MLIR.
  bool isForeign = false;
  /// The pipeline for a file that names none.
  std::optional<std::string> defaultPipeline;
};

struct CasesRead {
  /// One for each public function.
  std::vector<Case> cases;
  /// If not empty: the place and the cause of an error. `cases` is then empty, unless the error is
  /// only about a function in a nested module, which is not checked.
  std::string error;
  bool hasReproducer = false;
};

/// The source is one part of a file.
CasesRead readCases(const CaseSource &source);

/// The case file with its ops in custom syntax.
std::string formatCase(const Case &testCase);
/// What the verifier holds against the case's program; empty if nothing.
std::string verifyCase(const Case &testCase);
/// A module's text in custom syntax. Returns `text` unchanged if it does not parse, or if custom
/// syntax would lose part of it.
std::string formatModule(const std::string &text);

} // namespace plumb
