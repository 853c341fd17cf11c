// mlir-plumb's public interface. See docs/cmake-package.md.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace plumb {

/// A compiler to test, and the programs that it supports. Each field is a flag of `mlir-plumb
/// fuzz`.
struct Subject {
  /// `--pipeline`. Without one, schedules are drawn.
  std::optional<std::string> pipeline;
  /// Registers your dialects in the registry, and your passes with MLIR. It is called once.
  std::function<void(mlir::DialectRegistry &)> registerCompiler;
  /// `--family`, `--ops`, `--exclude-ops` and `--types`. An empty list gives the default.
  std::vector<std::string> families;
  std::vector<std::string> ops;
  std::vector<std::string> excludedOps;
  std::vector<std::string> types;
  bool staticShapes = false;
  /// `--forbid-ops`.
  std::vector<std::string> forbiddenOps;
  std::string target = "cpu";
  /// `--known`, once for each. With none, every finding is new.
  std::vector<std::string> knownFolders = {"shipped"};
  /// `--base`: empty, "self" or a program.
  std::string base;
  /// `--definitions`, once for each file.
  std::vector<std::string> definitions;
  /// `--runner`, or empty.
  std::string runner;
  /// `--offer`, once for each pass.
  std::vector<std::string> offeredPasses;
  /// `--scale`.
  unsigned scale = 1;
};

/// You define this, for the programs that `mlir_plumb_add_tests` and `mlir_plumb_add_tool` make.
Subject subjectUnderTest();

struct CheckResult {
  std::string function;
  /// As in docs/verdicts.md, or "error" if the text or the subject cannot be used.
  std::string verdict;
  /// Whether it has a finding that is not known.
  bool isNewFinding = false;
  std::string signature;
  /// What went wrong, or why the function was not judged.
  std::string explanation;
};

/// Judges each public function in the text of a case, as `mlir-plumb check` does. It forks, so call
/// it before your program starts threads.
std::vector<CheckResult> check(const Subject &subject, const std::string &text);

} // namespace plumb
