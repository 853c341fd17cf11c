// Folders of case files, each of which describes one known bug.
#pragma once

#include "triage/Matcher.h"

#include <deque>

namespace plumb {

struct KnownEntry {
  std::string path;
  /// Whether it is of the list that is installed with this program, and not a user's own.
  bool isShipped = false;
  /// They may lack runs. The first has the file's cause.
  std::vector<Case> cases;
  /// Those of all its cases. A file that has none gets them from its cases, when they are needed.
  std::optional<std::vector<Row>> rows;

  /// The file's name without its extension.
  std::string name() const;
  const KnownNote &note() const { return cases.front().note; }
  /// Whether every one of its cases passes.
  bool isFixed(Judge &judge) const;
};

struct KnownList {
  std::deque<KnownEntry> entries;

  /// The folder "shipped" is the list that is installed with this program.
  static llvm::Expected<KnownList> load(Judge &judge, ArrayRef<std::string> folders);
};

} // namespace plumb
