// The MLIR that this program is linked with, as a compiler.
#pragma once

#include "compiler/Compiler.h"

namespace plumb {

Compiler &linkedCompiler();

/// "22.1.8", and 22.
StringRef mlirVersion();
int linkedRelease();

/// MLIR's complaint about a step's pass or options; empty if it has none.
std::string checkPass(const std::string &pass);
/// Forgets the passes that have been built: a plugin may have given their names another meaning.
void forgetPasses();

/// "bad pipeline step '...': ...", from what MLIR said.
std::string badStep(StringRef pass, StringRef complaint);

} // namespace plumb
