#include "process/Usage.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <fstream>
#include <unistd.h>

namespace plumb {
namespace {

/// Twice the limit, so that a timeout of the same length within the process comes first.
constexpr double kSleepPerCpuSecond = 2;
constexpr double kLeastSleepSeconds = 0.4;

/// Reads fields 3, 14 to 17 and 24 of proc_pid_stat(5). Field 2, the name, may hold spaces.
void addUsage(pid_t pid, ProcessUsage &usage) {
  std::string folder = "/proc/" + std::to_string(pid);
  std::string line;
  std::getline(std::ifstream(folder + "/stat"), line);
  llvm::SmallVector<llvm::StringRef> fields;
  llvm::StringRef(line).rsplit(") ").second.split(fields, ' ');
  auto field = [&](size_t number) {
    long value = 0;
    return number - 3 < fields.size() && !fields[number - 3].getAsInteger(10, value) ? value : 0;
  };
  usage.cpuSeconds += static_cast<double>(field(14) + field(15) + field(16) + field(17)) /
                      static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.residentBytes += field(24) * sysconf(_SC_PAGESIZE);
  usage.sleeps &= fields.front() == "S";
  std::ifstream children(folder + "/task/" + std::to_string(pid) + "/children");
  for (pid_t child = 0; children >> child;)
    addUsage(child, usage);
}

} // namespace

const ProcessUsage &UsageWatch::look() {
  double before = std::exchange(usage, {}).cpuSeconds;
  addUsage(pid, usage);
  secondsAsleep = usage.sleeps && usage.cpuSeconds == before ? secondsAsleep + kPeriodSeconds : 0;
  return usage;
}

bool UsageWatch::isBlocked(double cpuSecondsAllowed) const {
  return secondsAsleep > std::max(kLeastSleepSeconds, kSleepPerCpuSecond * cpuSecondsAllowed);
}

} // namespace plumb
