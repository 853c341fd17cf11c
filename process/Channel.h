// A child process, and messages to and from it.
#pragma once

#include "program/Type.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <array>
#include <optional>
#include <sys/types.h>

namespace plumb {

/// One end of a connection that carries whole messages.
class Channel {
public:
  explicit Channel(int socket) : socket(socket) {}
  static std::pair<Channel, Channel> open();

  int descriptor() const { return socket; }
  /// False if the other end is gone.
  bool send(StringRef message) const;
  /// Nothing if the other end is gone.
  std::optional<std::string> receive() const;
  /// Whether `receive` has something to say within the time.
  bool waitFor(double seconds) const;

  /// Open files in place of a message. Several processes may send these at once.
  void sendFiles(std::array<int, 2> files) const;
  std::optional<std::array<int, 2>> receiveFiles() const;

private:
  int socket;
};

/// The child runs `body` and exits, without running destructors. It dies with its parent, however
/// the parent dies, and leaves SIGINT and SIGTERM for the parent to act on.
pid_t forkChild(llvm::function_ref<void()> body);

/// Whether a process that this signal ended was ended by someone else, and not by its own fault.
bool isFromOutside(int signal);

class ChildProcess {
public:
  explicit ChildProcess(llvm::function_ref<void(const Channel &)> body);
  /// Takes charge of another process's child.
  ChildProcess(pid_t pid, Channel link) : pid(pid), link(link) {}
  ChildProcess(const ChildProcess &) = delete;
  ChildProcess &operator=(const ChildProcess &) = delete;
  ~ChildProcess() { stop(); }

  pid_t id() const { return pid; }
  const Channel &channel() const { return link; }
  /// Keeps the child and this process on the CPU that this one is on, or lets both go again.
  void shareCpu(bool shares) const;
  /// Kills the child if it still runs, and returns its wait status; nothing if it is another's.
  std::optional<int> stop();

private:
  pid_t pid = 0;
  Channel link{-1};
};

/// A file in memory, for processes that are not forked from this one.
int createSharedFile(size_t size);
/// Memory that the children forked after it share with their parent; or that of a shared file.
void *allocateShared(size_t size, int sharedFile = -1);

} // namespace plumb
