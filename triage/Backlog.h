// Failures that wait to be reduced. With an external tool that takes seconds, and an older release
// has more bugs than a campaign has time for, so the order matters.
#pragma once

#include "harness/Judge.h"

namespace plumb {

class Backlog {
public:
  /// Past its capacity it lets go of the failure that it would take last.
  void add(Judgement judgement);
  /// A small case, of a sort that has had few reductions.
  Judgement take();
  void noteReduced(const Judgement &judgement);

  bool empty() const { return waiting.empty(); }
  /// Those that were added and never taken.
  size_t left() const { return waiting.size() + dropped; }

private:
  struct Entry {
    Judgement judgement;
    std::string sort;
    size_t size;
  };

  /// The lowest goes first.
  size_t rank(const Entry &entry);

  std::vector<Entry> waiting;
  std::map<std::string, size_t> reductions;
  size_t dropped = 0;
};

} // namespace plumb
