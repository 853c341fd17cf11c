// Reads what an external tool printed, with the linked MLIR. These run in a worker.
#pragma once

#include "compiler/Compiler.h"

namespace plumb {

// The methods of `Module` and the rules of Checks.h. They find nothing in a module that the linked
// MLIR cannot read.
std::optional<Symbols> readSymbols(const ModuleText &module);
std::optional<std::vector<std::string>> readInterface(const ModuleText &module);
Ruling judgeRefusalIn(const ModuleText &before, const Step &step, const std::string &diagnostic);
Ruling findSurvivorIn(const ModuleText &after, const Step &step);
Ruling findResidualIn(const ModuleText &last, const Claim &claim);

struct Rewritten {
  Ruling ruling;
  std::string text;
  /// See `Module::names`.
  std::vector<std::string> names;
};

PLUMB_WIRE_FIELDS(Rewritten, ruling, text, names)

/// Runs one of the harness's own passes, which no tool has.
Rewritten runHarnessStepOn(const ModuleText &module, const Step &step,
                           const std::vector<Shape> &shapes);

/// `Unsupported` if the linked MLIR or LLVM cannot read it.
Ruling readExecutable(const ModuleText &module, Executable &executable);

} // namespace plumb
