// `check --time`: a moment after which evaluations and other processes are cut short.
#pragma once

#include <chrono>
#include <utility>

namespace plumb {

constexpr const char *kCutShort = "cut short by --time";

/// The limit holds for the whole process while this object lives.
class TimeLimit {
public:
  using Moment = std::chrono::steady_clock::time_point;
  static constexpr Moment kNever = Moment::max();

  explicit TimeLimit(Moment moment) : outer(std::exchange(end, moment)) {}
  ~TimeLimit() { end = outer; }
  TimeLimit(const TimeLimit &) = delete;
  TimeLimit &operator=(const TimeLimit &) = delete;

  static bool isOver() { return end != kNever && std::chrono::steady_clock::now() > end; }

private:
  static inline Moment end = kNever;
  Moment outer;
};

} // namespace plumb
