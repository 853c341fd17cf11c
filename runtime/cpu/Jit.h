// One long-lived ORC JIT.
#pragma once

#include "runtime/cpu/EntryPoint.h"

#include <memory>

namespace plumb {

enum class Effort : uint8_t {
  /// LLVM's O0.
  Quick,
  /// O0 with each instruction selected alone, so that the code generator combines none.
  Careful,
  /// The optimizing code generator, on the IR as it is.
  Selecting,
  Optimizing,
};

class Jit {
public:
  Jit();
  ~Jit();

  /// Compiles a module that has an entry point, in place of the one before.
  llvm::Expected<EntryFunction> load(llvm::Module &module, Effort effort);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace plumb
