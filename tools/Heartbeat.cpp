#include "tools/Heartbeat.h"

#include "campaign/Console.h"

#include <csignal>
#include <sys/time.h>
#include <unistd.h>

namespace plumb {
namespace {

constexpr time_t kPeriodSeconds = 10;

std::string line;

void setTimer(time_t seconds) {
  itimerval timer{{seconds, 0}, {seconds, 0}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

} // namespace

// A thread would not survive the forks.
Heartbeat::Heartbeat(StringRef work) {
  line = "mlir-plumb: still " + forTerminal(work) + "\n";
  std::signal(SIGALRM, [](int) { std::ignore = write(STDERR_FILENO, line.data(), line.size()); });
  setTimer(kPeriodSeconds);
}

Heartbeat::~Heartbeat() { setTimer(0); }

} // namespace plumb
