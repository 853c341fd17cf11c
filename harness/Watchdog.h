// Inside a worker: turns a crash, a hang or runaway memory into a record.
#pragma once

#include "oracles/Verdict.h"

namespace plumb {

/// A worker's last words. They lie in memory shared with its parent.
struct DeathRecord {
  /// `Crash` or `Hang`; `Pass` while the worker lives.
  Verdict verdict = Verdict::Pass;
  std::array<char, 256> cause{};
  int frameCount = 0;
  std::array<void *, 48> frames{};
};

/// The cause of a death that only a build with AddressSanitizer has.
constexpr const char *kSanitizerCause = "a memory error that AddressSanitizer found";

/// Replaces whatever handlers the process inherited, such as libFuzzer's.
void installWatchdog(DeathRecord &record, const uint32_t &stepsBegun);

/// Gives the process this much more CPU time, and as much again whenever a step begins.
void allowCpuTime(double seconds);

/// Above the generated code's own limit, and far above what MLIR needs for any case.
constexpr size_t kMostBytesGained = size_t{3} << 30;
/// Lets the process's greatest size grow by this much more.
void allowMemory(size_t bytes = kMostBytesGained);

/// The names of the innermost functions in the record that belong to MLIR or
/// LLVM. Only exported functions have one. For the worker's parent, which has
/// the same code at the same addresses.
std::vector<std::string> nameFrames(const DeathRecord &record);

} // namespace plumb
