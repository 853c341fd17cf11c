// How a rule says that a run has no reference. `evaluate` catches it, so it
// never unwinds through LLVM, which is built without exceptions.
#pragma once

#include "oracles/Verdict.h"

namespace plumb {

struct Refusal {
  /// `Undefined` or `Unsupported`.
  Verdict verdict;
  std::string reason;
};

/// States a precondition. A run that may break it is undefined.
inline void require(bool holds, const char *breach) {
  if (!holds)
    throw Refusal{Verdict::Undefined, breach};
}

[[noreturn]] inline void unsupported(std::string what) {
  throw Refusal{Verdict::Unsupported, std::move(what)};
}

} // namespace plumb
