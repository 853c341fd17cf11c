// Reads what an external tool printed, with the linked MLIR. These run in a worker.
#pragma once

#include "compiler/Compiler.h"

namespace plumb {

/// Why the linked MLIR cannot read the module; empty if it can.
std::string complaintOnReading(const ModuleText &module);
/// The same text for the same IR, whoever printed it; empty if it cannot be read.
std::string reprint(const ModuleText &module);

// The methods of `Module` and the rules of Checks.h. For a module that the linked MLIR cannot read
// they give nothing, or `Unsupported`.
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

/// Runs a finishing step that the tool lacks. Every tool lacks the harness's own passes.
Rewritten runInLinked(const ModuleText &module, const Step &step, const std::vector<Shape> &shapes);

/// `Unsupported` if the linked MLIR or LLVM cannot read it.
Ruling readExecutable(const ModuleText &module, Executable &executable);

} // namespace plumb
