#include "process/Channel.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <cstring>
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

/// One byte, and two files beside it.
struct FileMessage {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(2 * sizeof(int))> control{};
  msghdr header{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

} // namespace

std::pair<Channel, Channel> Channel::open() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    failSystemCall("open a socket pair");
  return {Channel(ends[0]), Channel(ends[1])};
}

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

void Channel::sendFiles(std::array<int, 2> files) const {
  FileMessage message;
  cmsghdr *part = CMSG_FIRSTHDR(&message.header);
  *part = {CMSG_LEN(sizeof(files)), SOL_SOCKET, SCM_RIGHTS};
  std::memcpy(CMSG_DATA(part), files.data(), sizeof(files));
  RetryAfterSignal(-1, ::sendmsg, socket, &message.header, MSG_NOSIGNAL);
}

std::optional<std::array<int, 2>> Channel::receiveFiles() const {
  FileMessage message;
  std::array<int, 2> files{};
  if (RetryAfterSignal(-1, ::recvmsg, socket, &message.header, 0) <= 0 ||
      !CMSG_FIRSTHDR(&message.header))
    return std::nullopt;
  std::memcpy(files.data(), CMSG_DATA(CMSG_FIRSTHDR(&message.header)), sizeof(files));
  return files;
}

pid_t forkChild(llvm::function_ref<void()> body) {
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0)
    failSystemCall("start a process");
  if (child != 0)
    return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  if (getppid() == parent)
    body();
  _exit(0);
}

bool isFromOutside(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

ChildProcess::ChildProcess(llvm::function_ref<void(const Channel &)> body) {
  auto [own, other] = Channel::open();
  link = own;
  pid = forkChild([&] {
    close(own.descriptor());
    body(other);
  });
  close(other.descriptor());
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

std::optional<int> ChildProcess::stop() {
  if (link.descriptor() >= 0)
    close(std::exchange(link, Channel(-1)).descriptor());
  int status = 0;
  if (pid == 0)
    return std::nullopt;
  kill(pid, SIGKILL);
  return RetryAfterSignal(-1, ::waitpid, std::exchange(pid, 0), &status, 0) > 0
             ? std::optional(status)
             : std::nullopt;
}

int createSharedFile(size_t size) {
  int file = memfd_create("mlir-plumb", MFD_CLOEXEC);
  if (file < 0 || ftruncate(file, static_cast<off_t>(size)) != 0)
    failSystemCall("make shared memory");
  return file;
}

void *allocateShared(size_t size, int sharedFile) {
  void *memory = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_SHARED | (sharedFile < 0 ? MAP_ANONYMOUS : 0), sharedFile, 0);
  if (memory == MAP_FAILED)
    failSystemCall("map shared memory");
  return memory;
}

} // namespace plumb
