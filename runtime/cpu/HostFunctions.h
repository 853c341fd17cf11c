// The functions that generated code calls, in place of libc's and MLIR's.
#pragma once

#include "program/Type.h"
#include "runtime/GuardedArena.h"

namespace plumb {

/// Where generated code allocates.
GuardedArena &hostArena();

struct HostFunction {
  std::string name;
  void *address;
};
ArrayRef<HostFunction> hostFunctions();

} // namespace plumb
