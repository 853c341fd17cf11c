#include "harness/Worker.h"

#include "runtime/Trap.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace plumb {
namespace {

/// MLIR's context never frees a type or an attribute. A fork costs about ten
/// cases' time, so at this length neither matters.
constexpr unsigned kCallsPerProcess = 1000;
/// For one call in so many, the system may move both processes to a CPU that is less busy.
constexpr unsigned kCallsPerPlacement = 32;
/// A worker that waits forever uses no CPU time. The margin is wide, because a
/// busy machine must not look like a hang.
constexpr double kWallSecondsPerCpuSecond = 30;
constexpr double kLeastWallSeconds = 5;

struct Header {
  std::string (*handler)(StringRef);
  double cpuSeconds;
};

Progress *progressInWorker = nullptr;

} // namespace

Worker::Worker() : shared(new (allocateShared(sizeof(Shared))) Shared) {}

Worker::~Worker() {
  renew();
  munmap(shared, sizeof(Shared));
}

Progress &Worker::currentProgress() {
  static Progress outsideWorker;
  return progressInWorker ? *progressInWorker : outsideWorker;
}

void Worker::serve(const Channel &channel) {
  // What passes print is no part of a verdict, and would garble `--json`.
  int sink = open("/dev/null", O_WRONLY);
  dup2(sink, STDOUT_FILENO);
  dup2(sink, STDERR_FILENO);
  installWatchdog(shared->death, shared->progress.steps);
  progressInWorker = &shared->progress;
  while (std::optional<std::string> request = channel.receive()) {
    Header header{};
    Wire::read(*request, header);
    allowCpuTime(header.cpuSeconds);
    std::string reply = header.handler(StringRef(*request).drop_front(sizeof(Header)));
    if (afterEachCall)
      afterEachCall();
    if (!channel.send(reply))
      return;
  }
}

std::variant<std::string, Death> Worker::exchange(Handler handler, double cpuSeconds,
                                                  StringRef request) {
  *shared = {};
  if (!process || ++calls >= kCallsPerProcess) {
    calls = 0;
    process.emplace([this](const Channel &channel) { serve(channel); });
  }
  if (sharesCpu && calls % kCallsPerPlacement < 2)
    process->shareCpu(/*shares=*/calls % kCallsPerPlacement == 1);
  const Channel &channel = process->channel();
  bool answered = !channel.send(Wire::write(Header{handler, cpuSeconds}) + request.str()) ||
                  channel.waitFor(kLeastWallSeconds + cpuSeconds * kWallSecondsPerCpuSecond);
  if (std::optional<std::string> reply = answered ? channel.receive() : std::nullopt)
    return std::move(*reply);

  int status = process->stop();
  renew();
  if (!answered)
    return Death{Verdict::Hang, "no end within the time limit", {}};
  if (shared->death.verdict != Verdict::Pass)
    return Death{shared->death.verdict, shared->death.cause.data(), nameFrames(shared->death)};
  return Death{Verdict::Crash,
               WIFSIGNALED(status) ? signalName(WTERMSIG(status))
                                   : "exit status " + std::to_string(WEXITSTATUS(status)),
               {}};
}

} // namespace plumb
