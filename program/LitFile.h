// What a file says of itself in comments: its parts, and its RUN lines.
#pragma once

#include "program/Type.h"

namespace plumb {

struct FilePart {
  /// It starts with a blank line for every line before it, so that messages give lines of the whole
  /// file.
  std::string text;
  /// Whether it has an `expected-error` comment.
  bool expectsError = false;
};

/// Splits at `// -----`. Bytecode is one part.
std::vector<FilePart> splitParts(StringRef contents);

struct RunLine {
  size_t line = 0;
  /// See `OptCommand::passes`.
  std::vector<std::string> passes;
};

/// The RUN lines that give the file to one of `tools` with at least one pass, without repeats. The
/// passes of such tools further down the pipe count too. `folder` stands for `%S` and `%p`.
std::vector<RunLine> runLinesIn(ArrayRef<FilePart> parts, ArrayRef<std::string> tools,
                                StringRef folder);

} // namespace plumb
