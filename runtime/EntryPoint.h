// Gives any lowered function one signature, so that the host can call it.
#pragma once

#include "program/Type.h"

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace plumb {

/// Every scalar in the function's arguments, and in its result, has a slot.
using EntryFunction = void (*)(const uint64_t *arguments, uint64_t *results);
constexpr StringRef kEntryName = "plumb_entry";

struct SlotCounts {
  size_t arguments = 0;
  size_t results = 0;
};

/// Adds an `EntryFunction` named `kEntryName` that runs `function`.
llvm::Expected<SlotCounts> addEntryPoint(llvm::Module &module, StringRef function);

} // namespace plumb
