// What a finished lowering hands to a runtime.
#pragma once

#include "oracles/Verdict.h"
#include "process/Wire.h"
#include "program/Case.h"
#include "program/DeviceProgram.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace plumb {

/// What an external tool printed. Only a worker may read it.
struct ModuleText {
  std::string text;
  /// The checked function's name.
  std::string function;
  Target target = Target::Cpu;
  /// Whether it is LLVM IR, and not MLIR.
  bool isLLVMIR = false;
};

PLUMB_WIRE_FIELDS(ModuleText, text, function, target, isLLVMIR)
PLUMB_WIRE_FIELDS(Ruling, verdict, diagnostic, op, frames)

using Executable = std::variant<ModuleText, std::shared_ptr<llvm::Module>, DeviceProgram>;

} // namespace plumb
