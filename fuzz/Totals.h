// What a fuzz target has done, and the campaign folder in which it may keep that.
#pragma once

#include "api/Tester.h"
#include "fuzz/CommandLine.h"

#include <chrono>

namespace plumb {

class Totals {
public:
  /// The folder is `MLIR_PLUMB_OUT`. One that cannot be written ends the process with status 2.
  Totals(Tester &tester, const CommandLine &commandLine);

  /// Whether new bugs are saved, and the target goes on.
  bool keepsGoing() const { return !out.empty(); }
  void save(const Bug &bug);
  /// After each input.
  void tick();
  /// Prints the totals, and returns the status: 1 for a new bug, 2 if next to nothing was compared.
  int finish();

private:
  using Clock = std::chrono::steady_clock;

  /// Moves the tester's tally to `sum`, and to the folder's log.
  void flush();

  Tester &tester;
  const CommandLine &commandLine;
  std::string out;
  Statistics sum;
  /// The hits of new findings that the folder had at the start.
  uint64_t earlierHits = 0;
  Clock::time_point lastFlush = Clock::now();
};

} // namespace plumb
