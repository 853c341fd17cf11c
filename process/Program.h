// Runs another program, never through a shell, under limits on time and memory.
#pragma once

#include "process/Limits.h"

#include <optional>

namespace plumb {

struct Ended {
  std::string out;
  std::string err;
  int exitStatus = 0;
  /// If a signal or a limit ended it.
  std::optional<Death> death;
};

enum class Timing : uint8_t {
  /// The time limit starts anew whenever the program writes to its standard error. Until its first
  /// message the program gets a longer limit, as it may be slow to start.
  EachMessage,
  Whole,
};

/// The first argument is the program's path.
Ended runProcess(const std::vector<std::string> &arguments, StringRef input, const Limits &limits,
                 Timing timing = Timing::EachMessage);

/// Why a program did not do its work, in one line.
std::string complaintIn(const Ended &ended);

} // namespace plumb
