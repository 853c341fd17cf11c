// What libFuzzer learns of an input. The compiler runs in a worker, so libFuzzer would see nothing
// of it by itself.
#pragma once

#include "harness/Judge.h"

#include <span>

namespace plumb {

class Feedback {
public:
  /// It is made once, after plugins are loaded, and says whether it has found instrumented code.
  explicit Feedback(Judge &judge);

  /// Whether the corpus is worth mutating. Without coverage, new programs find more bugs.
  bool guides() const { return !counters.empty(); }

  /// Hands libFuzzer the worker's coverage since `discard`; and each pair of an op and a step that
  /// changed the IR, so that the corpus keeps one case of each.
  void publish(const Judgement &judgement);
  /// Reports one fixed feature, because libFuzzer stops if its first inputs give no coverage.
  static void reportStart();
  /// Drops the coverage of work that is no part of an input, such as a reduction.
  void discard();

private:
  /// SanitizerCoverage's, in memory that the worker shares.
  static inline std::span<uint8_t> counters;
};

} // namespace plumb
