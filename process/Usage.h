// What a child process has used so far, seen from outside.
#pragma once

#include <sys/types.h>

namespace plumb {

/// Of a process and its descendants: a tool may be a script around the real one.
struct ProcessUsage {
  double cpuSeconds = 0;
  long residentBytes = 0;
  /// False while any of them runs, could run, reads a disk or is stopped.
  bool sleeps = true;
};

/// Looks at a process again and again, and tells when it waits for what will not come. A deadlock
/// uses no CPU time, and a busy machine must not look like one, so only sleep counts.
class UsageWatch {
public:
  /// How long the caller waits between two looks.
  static constexpr double kPeriodSeconds = 0.025;

  explicit UsageWatch(pid_t pid) : pid(pid) {}

  const ProcessUsage &look();
  bool isBlocked(double cpuSecondsAllowed) const;

private:
  pid_t pid;
  ProcessUsage usage;
  double secondsAsleep = 0;
};

} // namespace plumb
