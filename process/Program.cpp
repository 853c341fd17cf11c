#include "process/Program.h"

#include "oracles/TimeLimit.h"
#include "process/Channel.h"
#include "process/Usage.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace plumb {
namespace {

/// A debug build may take seconds to load.
constexpr double kStartSeconds = 10;
/// The memory that a program may take just to load, on top of its limit.
constexpr size_t kLoadedBytes = size_t{1} << 30;
constexpr rlim_t kMostOutputBytes = rlim_t{1} << 30;
/// A file in memory. Unlike a pipe it never makes the program wait.
struct Scratch {
  int descriptor = memfd_create("mlir-plumb", MFD_CLOEXEC);

  Scratch() = default;
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;
  ~Scratch() { close(descriptor); }

  size_t size() const {
    struct stat status{};
    fstat(descriptor, &status);
    return status.st_size;
  }
  std::string contents() const {
    auto buffer = llvm::MemoryBuffer::getOpenFileSlice(descriptor, "", size(), 0);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }
};

[[noreturn]] void becomeProgram(const std::vector<char *> &argv, std::array<int, 3> streams,
                                int alive) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpgid(0, 0);
  for (int stream = 0; stream < 3; ++stream)
    dup2(streams[stream], stream);
  fcntl(alive, F_SETFD, 0);
  for (auto [resource, most] :
       {std::pair{RLIMIT_CORE, rlim_t{0}}, {RLIMIT_FSIZE, kMostOutputBytes}}) {
    rlimit limit{most, most};
    setrlimit(resource, &limit);
  }
  for (int signal : {SIGXFSZ, SIGTERM})
    std::signal(signal, SIG_DFL);
  // The names that the program prints for its frames are enough, and a symbolizer takes seconds.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/1);
  execv(argv.front(), argv.data());
  llvm::errs() << llvm::sys::StrError() << "\n";
  _exit(127);
}

/// Returns once the program has ended, or must be ended. Memory is watched, and not limited with
/// `setrlimit`, which sanitizers cannot bear.
std::optional<Death> watch(pid_t pid, int alive, const Scratch &err, const Limits &limits,
                           Timing timing) {
  size_t written = 0;
  double cpuStart = 0;
  UsageWatch usageWatch(pid);
  for (pollfd end{alive, POLLIN, 0};
       poll(&end, 1, static_cast<int>(UsageWatch::kPeriodSeconds * 1000)) <= 0;) {
    const ProcessUsage &usage = usageWatch.look();
    if (TimeLimit::isOver())
      return Death{Verdict::Unsupported, kCutShort};
    if (size_t size = err.size();
        timing == Timing::EachMessage && size != std::exchange(written, size))
      cpuStart = usage.cpuSeconds;
    double allowed = timing == Timing::EachMessage && written == 0
                         ? std::max(limits.cpuSeconds, kStartSeconds)
                         : limits.cpuSeconds;
    if (static_cast<size_t>(usage.residentBytes) > limits.bytes + kLoadedBytes)
      return Death{Verdict::Crash, kOutOfMemory};
    if (usage.cpuSeconds - cpuStart > allowed || usageWatch.isBlocked(allowed))
      return Death{Verdict::Hang, kOutOfTime};
  }
  return std::nullopt;
}

} // namespace

Ended runProcess(const std::vector<std::string> &arguments, StringRef input, const Limits &limits,
                 Timing timing) {
  Scratch in;
  Scratch out;
  Scratch err;
  llvm::raw_fd_ostream(in.descriptor, /*shouldClose=*/false) << input;
  lseek(in.descriptor, 0, SEEK_SET);
  std::vector<char *> argv;
  for (const std::string &argument : arguments)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);

  // The program holds this pipe's end, which closes when it ends.
  std::array<int, 2> alive{};
  pid_t pid = pipe2(alive.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (pid < 0)
    return {"", llvm::sys::StrError(), 127};
  if (pid == 0)
    becomeProgram(argv, {in.descriptor, out.descriptor, err.descriptor}, alive[1]);
  close(alive[1]);
  Ended ended;
  ended.death = watch(pid, alive[0], err, limits, timing);
  close(alive[0]);
  if (ended.death)
    kill(-pid, SIGKILL);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, ::waitpid, pid, &status, 0);

  // A wrapper script reports its child's signal as a shell does.
  ended.exitStatus = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  if (int signal = ended.exitStatus - 128; signal > 0 && signal < NSIG && !ended.death)
    ended.death =
        isFromOutside(signal) ? killedFromOutside() : Death{Verdict::Crash, signalName(signal)};
  ended.out = out.contents();
  ended.err = err.contents();
  return ended;
}

std::string complaintIn(const Ended &ended) {
  StringRef line = StringRef(ended.err).trim().split('\n').first;
  if (ended.death)
    return ended.death->cause;
  if (!line.empty())
    return line.str();
  return ended.exitStatus == 0 ? "it prints nothing"
                               : "exit status " + std::to_string(ended.exitStatus);
}

} // namespace plumb
