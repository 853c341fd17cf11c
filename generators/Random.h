// The one source of randomness. Draws use no standard distribution, because
// those differ between libraries, and a seed must mean the same everywhere.
// For the same reason no two arguments of a call, and no two operands of `*` or `+`, may both
// draw: C++ leaves their order open. Only a list in braces is evaluated from left to right.
#pragma once

#include "program/Type.h"

#include <iterator>
#include <optional>
#include <random>

namespace plumb {

class Random {
public:
  /// Each `stream` of a seed is independent of the others.
  explicit Random(uint64_t seed, uint64_t stream = 0)
      : engine(seed * 0x9E3779B97F4A7C15 + stream) {}

  uint64_t bits() { return engine(); }
  /// From `lo` to `hi`, both included.
  int64_t between(int64_t lo, int64_t hi) {
    return lo + static_cast<int64_t>(engine() % static_cast<uint64_t>(hi - lo + 1));
  }
  int64_t below(size_t count) { return static_cast<int64_t>(engine() % count); }
  double uniform(double lo, double hi) {
    return lo + (hi - lo) * static_cast<double>(engine() >> 11) * 0x1p-53;
  }
  bool chance(double probability) { return uniform(0, 1) < probability; }

  template <typename Range>
  auto pick(const Range &range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <typename T>
  T pick(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }

  /// The position of an item, drawn by its weight; nothing if all weigh 0.
  template <typename Range, typename Weight>
  std::optional<size_t> weighted(const Range &range, Weight weightOf) {
    std::optional<size_t> chosen;
    double total = 0;
    size_t position = 0;
    for (const auto &item : range) {
      double weight = weightOf(item);
      total += weight;
      if (weight > 0 && chance(weight / total))
        chosen = position;
      ++position;
    }
    return chosen;
  }

  template <typename Range>
  void shuffle(Range &range) {
    for (size_t i = range.size(); i > 1; --i)
      std::swap(range[i - 1], range[below(i)]);
  }
  Shape permutation(int64_t size) {
    Shape order;
    while (std::ssize(order) < size)
      order.push_back(std::ssize(order));
    shuffle(order);
    return order;
  }

private:
  std::mt19937_64 engine;
};

} // namespace plumb
