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

/// The LLVM type of the scalar in a slot.
struct SlotType {
  enum class Kind : uint8_t { Integer, Float, BFloat, Pointer, Other };

  Kind kind = Kind::Other;
  /// Of an integer or a float.
  unsigned bits = 0;

  /// As MLIR spells it: "i32", "f16", "ptr".
  std::string text() const;
  bool operator==(const SlotType &) const = default;
};

struct SlotTypes {
  std::vector<SlotType> arguments;
  std::vector<SlotType> results;
};

/// Adds an `EntryFunction` named `kEntryName` that runs `function`.
llvm::Expected<SlotTypes> addEntryPoint(llvm::Module &module, StringRef function);

} // namespace plumb
