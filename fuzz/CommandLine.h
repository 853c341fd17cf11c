// What libFuzzer's command line says about this process.
#pragma once

#include "program/Element.h"

namespace plumb {

class CommandLine {
public:
  /// Without the program's name.
  explicit CommandLine(ArrayRef<char *> arguments);

  /// Whether `-fork` or `-merge` started it, and takes any status but 0 for a crash.
  bool isHelper() const;
  /// The file that holds an input: the one that is replayed, or that libFuzzer writes on an abort.
  std::string fileOf(StringRef bytes) const;

  /// The files that are named in place of a corpus.
  std::vector<std::string> replayed;

private:
  /// The last value of `-name=`.
  std::optional<StringRef> flag(StringRef name) const;

  std::vector<std::string> flags;
};

} // namespace plumb
