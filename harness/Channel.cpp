#include "harness/Channel.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace plumb {
namespace {

using llvm::sys::RetryAfterSignal;

[[noreturn]] void failSystemCall(const char *what) {
  llvm::errs() << "mlir-plumb: error: cannot " << what << ": " << llvm::sys::StrError() << "\n";
  _exit(2);
}

bool receiveAll(int socket, char *data, size_t size) {
  for (ssize_t count = 0; size > 0; data += count, size -= count)
    if (count = RetryAfterSignal(-1, ::recv, socket, data, size, 0); count <= 0)
      return false;
  return true;
}

} // namespace

bool Channel::send(StringRef message) const {
  size_t size = message.size();
  std::string framed(reinterpret_cast<const char *>(&size), sizeof(size));
  framed += message;
  for (StringRef rest = framed; !rest.empty();) {
    ssize_t count = RetryAfterSignal(-1, ::send, socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (count <= 0)
      return false;
    rest = rest.drop_front(count);
  }
  return true;
}

std::optional<std::string> Channel::receive() const {
  size_t size = 0;
  if (!receiveAll(socket, reinterpret_cast<char *>(&size), sizeof(size)))
    return std::nullopt;
  std::string message(size, '\0');
  return receiveAll(socket, message.data(), size) ? std::optional(std::move(message))
                                                  : std::nullopt;
}

bool Channel::waitFor(double seconds) const {
  pollfd watched{socket, POLLIN, 0};
  return RetryAfterSignal(-1, ::poll, &watched, 1, static_cast<int>(seconds * 1000)) > 0;
}

ChildProcess::ChildProcess(llvm::function_ref<void(const Channel &)> body) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    failSystemCall("open a socket pair");
  pid_t parent = getpid();
  pid = fork();
  if (pid < 0)
    failSystemCall("start a process");
  close(ends[pid == 0 ? 0 : 1]);
  link = Channel(ends[pid == 0 ? 1 : 0]);
  if (pid != 0)
    return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Ctrl-C reaches the whole group, but it is for the parent to act on.
  std::signal(SIGINT, SIG_IGN);
  if (getppid() == parent)
    body(link);
  _exit(0);
}

void ChildProcess::shareCpu(bool shares) const {
  static const cpu_set_t allowed = [] {
    cpu_set_t set{};
    sched_getaffinity(0, sizeof(set), &set);
    return set;
  }();
  cpu_set_t one{};
  CPU_SET(sched_getcpu(), &one);
  for (pid_t each : {0, pid})
    sched_setaffinity(each, sizeof(one), shares ? &one : &allowed);
}

int ChildProcess::stop() {
  if (pid != 0)
    kill(pid, SIGKILL);
  return wait();
}

int ChildProcess::wait() {
  int status = 0;
  if (pid != 0) {
    RetryAfterSignal(-1, ::waitpid, std::exchange(pid, 0), &status, 0);
    close(link.descriptor());
  }
  return status;
}

void *allocateShared(size_t size) {
  void *memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    failSystemCall("map shared memory");
  return memory;
}

} // namespace plumb
