// What libFuzzer learns of the compiler. That runs in a worker, and is seldom instrumented, so
// libFuzzer would see nothing of it by itself.
#pragma once

#include "harness/Judge.h"

namespace plumb {

/// Whether `MLIR_PLUMB_MEASURE` is on.
bool isMeasuring();

class Feedback {
public:
  /// The sources that `MLIR_PLUMB_FEEDBACK` lists, or else all. It is made once, after plugins are
  /// loaded, and it tries each source on a small case and says which are dead.
  explicit Feedback(Judge &judge);

  /// Whether there is any source at all.
  bool guides() const { return patterns || pairs || blocks || counters; }

  /// Hands libFuzzer what the worker has met since `discard`.
  void publish(const Judgement &judgement);
  static void reportStart();
  /// For what is no part of an input, such as a reduction. Its blocks are left for an input to
  /// reach.
  void discard();

  size_t blocksReached() const { return reached; }

private:
  void selfTest(Judge &judge);

  bool patterns = false;
  bool pairs = false;
  bool blocks = false;
  bool counters = false;
  size_t reached = 0;
};

} // namespace plumb
