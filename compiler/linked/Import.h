// From MLIR's IR to the model. Only files in this folder include this header.
#pragma once

#include "compiler/linked/Context.h"

namespace plumb {

Type importType(mlir::Type type);
Attribute importAttribute(mlir::Attribute attribute);
/// Imports a function or a named sequence.
Function importFunction(mlir::Operation *function);
/// The function named `name`, and what it may use. The text of any other op goes to `others`.
Symbols importSymbols(mlir::ModuleOp module, StringRef name, std::string *others = nullptr);
/// Fills in the function named `name`, and the rest of the module around it.
Case importModule(mlir::ModuleOp module, StringRef name);

} // namespace plumb
