// `--definitions`: MLIR functions that give a user's own ops their meaning. docs/check-a-model.md
// has the format.
#pragma once

#include "program/Case.h"

namespace plumb {

/// Gives each op after which a function is named a rule, for this process and its later forks. The
/// error names the function that cannot serve.
llvm::Error defineOps(std::vector<Case> functions);

} // namespace plumb
