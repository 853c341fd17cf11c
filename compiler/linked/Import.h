// From MLIR's IR to the model. Only files in this folder include this header.
#pragma once

#include "compiler/linked/Context.h"

namespace plumb {

Type importType(mlir::Type type);
Attribute importAttribute(mlir::Attribute attribute);
/// Imports a function or a named sequence. What the model cannot hold is named in `Function::lost`.
Function importFunction(mlir::Operation *function);
/// Fills in the function named `name`, and the rest of the module around it.
Case importModule(mlir::ModuleOp module, StringRef name);

} // namespace plumb
