// Calls generated code, and comes back whatever it does.
#pragma once

#include "oracles/Verdict.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>

namespace plumb {

struct Fault {
  /// `Crash`, `Hang` or `MemoryError`.
  Verdict verdict = Verdict::Crash;
  const char *cause = "";
  /// For a bad access: where.
  const void *address = nullptr;
};

/// While it lives, the signals of a fault belong to `run`.
class Trap {
public:
  Trap();
  ~Trap();
  Trap(const Trap &) = delete;
  Trap &operator=(const Trap &) = delete;

  /// `body` must own nothing: a fault leaves it by a long jump.
  static std::optional<Fault> run(llvm::function_ref<void()> body, double cpuSeconds);
  /// Ends the running body. For the functions that generated code calls.
  [[noreturn]] static void raise(Fault fault);
};

} // namespace plumb
