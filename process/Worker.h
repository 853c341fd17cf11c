// Calls functions in a forked process, so that the caller survives them.
#pragma once

#include "process/Channel.h"
#include "process/Watchdog.h"
#include "process/Wire.h"

namespace plumb {

class Worker {
public:
  enum class Origin : uint8_t {
    /// Its process is a fork of the caller.
    Caller,
    /// Its process is a fork of the caller as that was at `keepPristineCopy`.
    PristineCopy,
  };

  explicit Worker(Origin origin = Origin::Caller);
  ~Worker();
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;

  /// Forks a process that runs `prepare`, and from then on only gives birth to workers. They lack
  /// whatever this process loads later. Only the first call counts.
  static void keepPristineCopy(void (*prepare)());
  static bool hasPristineCopy();

  /// The function and the data that it reads must have existed before the worker's process was
  /// forked, which is at the first call after `renew`.
  template <typename Result, typename... Arguments>
  std::variant<Result, Death> call(double cpuSeconds, Result (*function)(const Arguments &...),
                                   const std::type_identity_t<Arguments> &...arguments) {
    Handler handler = [](StringRef request) {
      std::tuple<Result (*)(const Arguments &...), Arguments...> parts;
      return std::apply(
          [&](auto &callee, auto &...values) {
            Wire::read(request, callee, values...);
            return Wire::write(callee(values...));
          },
          parts);
    };
    std::variant<std::string, Death> reply =
        exchange(cpuSeconds, Wire::write(Header{handler, cpuSeconds}, function, arguments...));
    if (auto *death = std::get_if<Death>(&reply))
      return std::move(*death);
    Result result{};
    Wire::read(std::get<std::string>(reply), result);
    return result;
  }

  /// Like `call`, but returns `otherwise` if the worker dies.
  template <typename Result, typename... Arguments>
  Result callOr(std::type_identity_t<Result> otherwise, double cpuSeconds,
                Result (*function)(const Arguments &...),
                const std::type_identity_t<Arguments> &...arguments) {
    std::variant<Result, Death> reply = call(cpuSeconds, function, arguments...);
    return reply.index() == 0 ? std::get<Result>(std::move(reply)) : std::move(otherwise);
  }

  /// The next call gets a fresh process.
  void renew() { process.reset(); }

  /// Memory that starts each call as zeros, and outlives a death. The function that is called
  /// writes to `ownNote`, and the caller reads `note`.
  static constexpr size_t kNoteBytes = 512;
  const void *note() const { return shared->note.data(); }
  static void *ownNote();

  /// If set, each worker that is forked afterwards runs it after every call.
  static inline void (*afterEachCall)() = nullptr;
  /// Whether each worker that is forked afterwards keeps the caller's standard error, and lets a
  /// sanitizer write its report there.
  static inline bool showsErrors = false;
  /// Whether a worker and its caller, which take turns, are kept on one CPU. That saves a tenth of
  /// their time, but every process that the caller starts inherits it.
  static inline bool sharesCpu = false;

private:
  using Handler = std::string (*)(StringRef request);
  struct Header {
    Handler handler;
    double cpuSeconds;
  };
  struct Shared {
    alignas(std::max_align_t) std::array<char, kNoteBytes> note{};
    DeathRecord death;
  };

  std::variant<std::string, Death> exchange(double cpuSeconds, StringRef request);
  void start();
  static void serve(const Channel &channel, Shared &shared);

  Origin origin;
  /// The file behind `shared`.
  int sharedFile;
  Shared *shared;
  std::optional<ChildProcess> process;
  unsigned calls = 0;
};

} // namespace plumb
