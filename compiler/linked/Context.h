// The linked MLIR. Only files in this folder include this header.
#pragma once

#include "program/Case.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"

namespace plumb {

using OwnedModule = mlir::OwningOpRef<mlir::ModuleOp>;

/// The process's one context, with every dialect and pass registered.
mlir::MLIRContext &context();

/// Collects the errors that are emitted while it lives.
class ErrorLog : mlir::ScopedDiagnosticHandler {
public:
  ErrorLog();
  /// "file:line:col: error: ..." lines, with their notes.
  std::string located;
  /// The first error's message alone.
  std::string first;
};

/// Null if the text does not parse or verify.
OwnedModule parseModule(StringRef text);
/// Custom syntax without aliases, so that the text stands alone.
std::string printOp(mlir::Operation *op);
/// Some of one module's ops, indented. Their results get different names.
std::string printOps(ArrayRef<mlir::Operation *> ops);

} // namespace plumb
