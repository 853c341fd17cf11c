// A child process, and messages to and from it.
#pragma once

#include "program/Type.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>
#include <sys/types.h>

namespace plumb {

/// One end of a connection that carries whole messages.
class Channel {
public:
  explicit Channel(int socket) : socket(socket) {}

  int descriptor() const { return socket; }
  /// False if the other end is gone.
  bool send(StringRef message) const;
  /// Nothing if the other end is gone.
  std::optional<std::string> receive() const;
  /// Whether `receive` has something to say within the time.
  bool waitFor(double seconds) const;

private:
  int socket;
};

/// A fork that dies with its parent, however the parent dies.
class ChildProcess {
public:
  /// The child runs `body` and exits, without running destructors.
  explicit ChildProcess(llvm::function_ref<void(const Channel &)> body);
  ChildProcess(const ChildProcess &) = delete;
  ChildProcess &operator=(const ChildProcess &) = delete;
  ~ChildProcess() { stop(); }

  const Channel &channel() const { return link; }
  /// Keeps the child and this process on the CPU that this one is on, or lets both go again.
  void shareCpu(bool shares) const;
  /// Kills the child if it still runs, and returns its wait status.
  int stop();
  /// The same for a child that is ending by itself.
  int wait();

private:
  pid_t pid = 0;
  Channel link{-1};
};

/// Memory that the children forked after it share with their parent.
void *allocateShared(size_t size);

} // namespace plumb
