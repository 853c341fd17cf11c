// What a piece of work in another process may take, and how it may end.
#pragma once

#include "oracles/Verdict.h"

#include <string>
#include <vector>

namespace plumb {

struct Limits {
  /// For each step, and for each run, before it is a hang. A small case takes milliseconds, and a
  /// few seconds where a pass's time is exponential.
  double cpuSeconds = 10;
  /// What the process may gain. This is far above what MLIR needs for any case.
  size_t bytes = size_t{3} << 30;
};

struct Death {
  /// `Crash` or `Hang`; `Unsupported` if it was killed from outside, which says nothing of its
  /// work.
  Verdict verdict = Verdict::Crash;
  /// A signal's name, a failed assertion, a fatal error, or the limit that was passed.
  std::string cause;
  /// The demangled names on its stack, innermost first. Only exported functions have one.
  std::vector<std::string> symbols;
};

constexpr const char *kOutOfTime = "no end within the time limit";
constexpr const char *kOutOfMemory = "out of memory";

/// How often work is tried whose process is killed from outside.
constexpr int kTriesWhenKilled = 4;
Death killedFromOutside();

/// "SIGSEGV".
const char *signalName(int signal);

/// The last failed assertion or fatal error in a process's standard error, without the folders and
/// the line number that differ between builds; empty if there is none.
std::string lastWordsIn(StringRef errors);

} // namespace plumb
