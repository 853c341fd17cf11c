// One long-lived ORC JIT.
#pragma once

#include "runtime/EntryPoint.h"

#include <memory>

namespace plumb {

class Jit {
public:
  Jit();
  ~Jit();

  /// Compiles a module that has an entry point, in place of the one before.
  llvm::Expected<EntryFunction> load(llvm::Module &module, bool optimize);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace plumb
