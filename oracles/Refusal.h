// How a rule says that a run has no reference. `evaluate` catches it, so it
// never unwinds through LLVM, which is built without exceptions.
#pragma once

#include "oracles/Verdict.h"

namespace plumb {

struct Refusal {
  /// `Undefined` or `Unsupported`.
  Verdict verdict;
  std::string reason;
  /// False if only some of the values in a set would make the run undefined.
  bool isCertain = true;
  /// The innermost op that was running.
  std::string op;
};

/// States a precondition. A run that may break it is undefined.
inline void require(bool holds, const char *breach) {
  if (!holds)
    throw Refusal{Verdict::Undefined, breach};
}

/// For what the oracle must know to go on, and would if its sets were single values.
inline void requireKnown(bool holds, const char *doubt) {
  if (!holds)
    throw Refusal{Verdict::Undefined, doubt, /*isCertain=*/false};
}

[[noreturn]] inline void unsupported(std::string what) {
  throw Refusal{Verdict::Unsupported, std::move(what)};
}

} // namespace plumb
