// Adds dialects and passes to the linked MLIR. A worker has those that were added before its fork.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace plumb {

llvm::Error loadPassPlugin(const std::string &path);
llvm::Error loadDialectPlugin(const std::string &path);
void addDialects(llvm::function_ref<void(mlir::DialectRegistry &)> registerDialects);

} // namespace plumb
