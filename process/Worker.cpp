#include "process/Worker.h"

#include "oracles/TimeLimit.h"
#include "process/Heap.h"
#include "process/Usage.h"

#include <csignal>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTBEGIN(readability-identifier-naming): these are of clang's runtime for profiles.
extern "C" __attribute__((weak)) int __llvm_profile_write_file();
extern "C" __attribute__((weak)) void __llvm_profile_reset_counters();
// NOLINTEND(readability-identifier-naming)

namespace plumb {
namespace {

/// MLIR's context never frees a type or an attribute, so a worker is replaced after this many
/// calls. A fork costs about ten cases' time, so at this period neither the growth nor the forks
/// matter.
constexpr unsigned kCallsPerProcess = 1000;
/// For one call in so many, the system may move both processes to a CPU that is less busy.
constexpr unsigned kCallsPerPlacement = 32;
/// What one call may write to standard error. More is dropped.
constexpr rlim_t kMostErrorBytes = rlim_t{1} << 26;

void *noteInWorker = nullptr;
ChildProcess *pristineCopy = nullptr;

/// What passes print would garble `--json`. Standard error is kept for a failed assertion's text.
void divertOutput() {
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  if (Worker::showsErrors)
    return;
  dup2(memfd_create("mlir-plumb", 0), STDERR_FILENO);
  rlimit limit{kMostErrorBytes, kMostErrorBytes};
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace

Worker::Worker(Origin origin)
    : origin(origin), sharedFile(origin == Origin::Caller ? -1 : createSharedFile(sizeof(Shared))),
      shared(new (allocateShared(sizeof(Shared), sharedFile)) Shared) {}

Worker::~Worker() {
  renew();
  munmap(shared, sizeof(Shared));
  if (sharedFile >= 0)
    close(sharedFile);
}

void Worker::keepPristineCopy(void (*prepare)()) {
  if (pristineCopy)
    return;
  pristineCopy = new ChildProcess([&](const Channel &requests) {
    prepare();
    while (std::optional<std::array<int, 2>> files = requests.receiveFiles()) {
      // Dead workers are reaped only now: until now a caller could still signal them by their pids.
      while (waitpid(-1, nullptr, WNOHANG) > 0) {
      }
      auto [socket, file] = *files;
      forkChild([&] {
        Channel channel(socket);
        channel.send(Wire::write(getpid()));
        serve(channel, *static_cast<Shared *>(allocateShared(sizeof(Shared), file)));
      });
      close(socket);
      close(file);
    }
  });
}

bool Worker::hasPristineCopy() { return pristineCopy != nullptr; }

void *Worker::ownNote() {
  static Shared outsideWorker;
  return noteInWorker ? noteInWorker : outsideWorker.note.data();
}

void Worker::serve(const Channel &channel, Shared &shared) {
  // The caller enforces the `TimeLimit`, by killing the worker.
  TimeLimit unlimited(TimeLimit::kNever);
  restoreHeap();
  divertOutput();
  installWatchdog(shared.death, /*cutsReportsShort=*/!showsErrors);
  noteInWorker = shared.note.data();
  while (std::optional<std::string> request = channel.receive()) {
    Header header{};
    Wire::read(*request, header);
    allowCpuTime(header.cpuSeconds);
    if (!showsErrors)
      lseek(STDERR_FILENO, 0, SEEK_SET);
    std::string reply = header.handler(StringRef(*request).drop_front(sizeof(Header)));
    if (afterEachCall)
      afterEachCall();
    // A worker never exits, which is when a build for coverage writes its profile.
    if (__llvm_profile_write_file && __llvm_profile_write_file() == 0)
      __llvm_profile_reset_counters();
    if (!channel.send(reply))
      return;
  }
}

void Worker::start() {
  calls = 0;
  if (origin == Origin::Caller) {
    process.emplace([this](const Channel &channel) { serve(channel, *shared); });
    return;
  }
  auto [own, other] = Channel::open();
  pristineCopy->channel().sendFiles({other.descriptor(), sharedFile});
  close(other.descriptor());
  pid_t pid = 0;
  if (std::optional<std::string> greeting = own.receive())
    Wire::read(*greeting, pid);
  process.emplace(pid, own);
}

std::variant<std::string, Death> Worker::exchange(double cpuSeconds, StringRef request) {
  for (int tries = 0; tries < kTriesWhenKilled; ++tries) {
    if (!process || ++calls >= kCallsPerProcess)
      start();
    *shared = {};
    if (sharesCpu && calls % kCallsPerPlacement < 2)
      process->shareCpu(/*shares=*/calls % kCallsPerPlacement == 1);
    const Channel &channel = process->channel();
    UsageWatch watch(process->id());
    bool isSent = channel.send(request);
    while (isSent && !watch.isBlocked(cpuSeconds) && !channel.waitFor(UsageWatch::kPeriodSeconds)) {
      watch.look();
      if (TimeLimit::isOver()) {
        renew();
        return Death{Verdict::Unsupported, kCutShort};
      }
    }
    bool isBlocked = watch.isBlocked(cpuSeconds);
    if (std::optional<std::string> reply = isBlocked ? std::nullopt : channel.receive())
      return std::move(*reply);

    std::optional<int> status = process->stop();
    renew();
    if (isBlocked)
      return Death{Verdict::Hang, kOutOfTime};
    if (shared->death.verdict != Verdict::Pass)
      return deathIn(shared->death);
    if (status && WIFEXITED(*status))
      return Death{Verdict::Crash, "exit status " + std::to_string(WEXITSTATUS(*status))};
    if (status && !isFromOutside(WTERMSIG(*status)))
      return Death{Verdict::Crash, signalName(WTERMSIG(*status))};
  }
  return killedFromOutside();
}

} // namespace plumb
