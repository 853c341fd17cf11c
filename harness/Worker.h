// Calls functions in a forked process, so that the caller survives them.
#pragma once

#include "compiler/Lowering.h"
#include "harness/Channel.h"
#include "harness/Watchdog.h"
#include "harness/Wire.h"

namespace plumb {

struct Death {
  /// `Crash` or `Hang`.
  Verdict verdict = Verdict::Crash;
  std::string cause;
  /// Innermost first.
  std::vector<std::string> frames;
};

class Worker {
public:
  Worker();
  ~Worker();
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;

  /// The function and the data that it reads must have existed before the
  /// worker's process was forked, which is at the first call after `renew`.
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
        exchange(handler, cpuSeconds, Wire::write(function, arguments...));
    if (auto *death = std::get_if<Death>(&reply))
      return std::move(*death);
    Result result{};
    Wire::read(std::get<std::string>(reply), result);
    return result;
  }

  /// The next call gets a fresh process.
  void renew() { process.reset(); }

  /// How far the last call's lowering came, even if the worker died in it.
  const Progress &progress() const { return shared->progress; }
  /// If set, each worker that is forked afterwards runs it after every call.
  static inline void (*afterEachCall)() = nullptr;
  /// Whether a worker and its caller, which take turns, are kept on one CPU. That saves a tenth of
  /// their time, but every process that the caller starts inherits it.
  static inline bool sharesCpu = false;
  /// For the function that is called.
  static Progress &currentProgress();

private:
  using Handler = std::string (*)(StringRef request);
  struct Shared {
    Progress progress;
    DeathRecord death;
  };
  std::variant<std::string, Death> exchange(Handler handler, double cpuSeconds, StringRef request);
  void serve(const Channel &channel);

  Shared *shared;
  std::optional<ChildProcess> process;
  unsigned calls = 0;
};

} // namespace plumb
