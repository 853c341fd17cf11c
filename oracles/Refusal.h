// How a rule says that a run has no reference. `evaluate` catches it, so it
// never unwinds through LLVM, which is built without exceptions.
#pragma once

#include "oracles/Verdict.h"

#include "llvm/ADT/ArrayRef.h"

namespace plumb {

struct Refusal {
  /// `Undefined` or `Unsupported`.
  Verdict verdict;
  std::string reason;
  /// False if only some of the values in a set would make the run undefined.
  bool isCertain = true;
  /// The innermost op that was running.
  std::string op;
  /// The sizes that should have been equal. They guide the search for valid inputs.
  std::vector<std::pair<int64_t, int64_t>> unequal;
};

/// States a precondition. A run that may break it is undefined.
inline void require(bool holds, const char *breach) {
  if (!holds)
    throw Refusal{Verdict::Undefined, breach};
}

inline void requireEqual(llvm::ArrayRef<int64_t> a, llvm::ArrayRef<int64_t> b, const char *breach) {
  if (a == b)
    return;
  Refusal refusal{Verdict::Undefined, breach};
  for (auto [x, y] : llvm::zip(a, b))
    if (x != y)
      refusal.unequal.emplace_back(x, y);
  throw std::move(refusal);
}

inline void requireInBounds(int64_t index, int64_t size,
                            const char *breach = "an index out of bounds") {
  // Suggest about twice the index as the size: later iterations are likely to reach further.
  if (index < 0 || index >= size)
    throw Refusal{.verdict = Verdict::Undefined,
                  .reason = breach,
                  .unequal = {{size, 2 * std::clamp<int64_t>(index, 0, INT32_MAX) + 1}}};
}

/// Refuses the run if a set is too wide for the oracle to go on. With single values in place of
/// sets, the oracle would know the answer.
inline void requireKnown(bool holds, const char *doubt) {
  if (!holds)
    throw Refusal{Verdict::Undefined, doubt, /*isCertain=*/false};
}

[[noreturn]] inline void unsupported(std::string what) {
  throw Refusal{Verdict::Unsupported, std::move(what)};
}

} // namespace plumb
