// The legality rules, applied to a module. Only files in this folder include this header.
#pragma once

#include "compiler/Compiler.h"
#include "compiler/linked/OpStats.h"

namespace plumb {

/// `Declined`, unless the diagnostic shows a fault. `module` is what the step gave up on.
Ruling judgeRefusal(mlir::ModuleOp module, const Step &step, const std::string &diagnostic);

/// `ResidualOp` if the step has left an op that it must remove.
Ruling findSurvivor(mlir::ModuleOp module, const OpStats &stats, const Step &step);

/// The same for an op that is not LLVM's. It is `Unsupported` if the claim does not cover it.
Ruling findResidual(mlir::ModuleOp module, const OpStats &stats, Claim claim);

} // namespace plumb
