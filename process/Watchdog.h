// Inside a worker: turns a crash, a hang or runaway memory into a record.
#pragma once

#include "process/Limits.h"

#include <array>

namespace plumb {

/// How a worker died. It lies in memory shared with its caller.
struct DeathRecord {
  /// `Crash` or `Hang`; `Pass` while the worker lives.
  Verdict verdict = Verdict::Pass;
  std::array<char, 256> cause{};
  int frameCount = 0;
  std::array<void *, 48> frames{};
  /// The end of its standard error, if it aborted.
  std::array<char, 2048> errors{};
};

/// Replaces whatever handlers the process inherited, such as libFuzzer's. Standard error must be a
/// file that can be read back.
/// If it `cutsReportsShort`, the process dies before a sanitizer's report is written.
void installWatchdog(DeathRecord &record, bool cutsReportsShort);

/// Gives the process this much more CPU time.
void allowCpuTime(double seconds);
/// Lets the process's greatest size grow by this much more.
void allowMemory(size_t bytes = Limits().bytes);

/// For the worker's caller, which has the same code at the same addresses.
Death deathIn(const DeathRecord &record);

} // namespace plumb
