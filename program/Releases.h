// What differs between MLIR's releases. A case is written for one of them.
#pragma once

#include "program/Case.h"

namespace plumb {

/// The release in whose syntax cases are written.
constexpr int kCaseRelease = 22;

/// Whether the table covers the release.
inline bool isKnownRelease(int release) { return release >= 16 && release != 18; }

/// The case with its ops as the release spells them, and its steps as they were. An error names
/// what the release lacks.
llvm::Expected<Case> respellOps(Case testCase, int release);

/// Whether the release has a form for an op of the function, as far as the op itself tells.
bool hasForm(const Function &function, const Node &node, int release);

/// `respellOps` for a step. Its `pass` may then be several, or none.
llvm::Expected<Step> respell(Step step, int release);

/// Converts a module's text from one release's syntax to another's, as far as replacing words can
/// do that.
std::string respellText(std::string text, int from, int to);

} // namespace plumb
