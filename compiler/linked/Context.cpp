#include "compiler/linked/Context.h"

#include "compiler/spirv/KernelPasses.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"
#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

void appendDiagnostic(const mlir::Diagnostic &diagnostic, StringRef severity, std::string &text) {
  llvm::raw_string_ostream out(text);
  auto place = diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>();
  if (place && !place.getFilename().empty())
    out << place.getFilename().getValue() << ":" << place.getLine() << ":" << place.getColumn()
        << ": ";
  out << severity << ": " << diagnostic << "\n";
}

} // namespace

mlir::MLIRContext &context() {
  // Never destroyed: that takes longer than most commands do.
  static mlir::MLIRContext *const instance = [] {
    mlir::registerAllPasses();
    registerKernelPasses();
    mlir::DialectRegistry registry;
    mlir::registerAllDialects(registry);
    mlir::registerAllExtensions(registry);
    mlir::registerAllToLLVMIRTranslations(registry);
    // Threads do not survive a fork.
    auto *created = new mlir::MLIRContext(registry, mlir::MLIRContext::Threading::DISABLED);
    // A lit test's functions have such ops, and so has the output of a tool.
    created->allowUnregisteredDialects();
    // What a pass does can depend on which dialects are loaded, and a verdict
    // must not depend on the cases before it.
    for (StringRef name :
         {"affine", "arith", "bufferization", "cf", "func", "index", "linalg", "llvm", "math",
          "memref", "scf", "tensor", "tosa", "transform", "ub", "vector"})
      created->getOrLoadDialect(name);
    return created;
  }();
  return *instance;
}

ErrorLog::ErrorLog() : ScopedDiagnosticHandler(&context()) {
  setHandler([this](mlir::Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error)
      return;
    if (first.empty())
      first = diagnostic.str();
    appendDiagnostic(diagnostic, "error", located);
    for (const mlir::Diagnostic &note : diagnostic.getNotes())
      appendDiagnostic(note, "note", located);
  });
}

OwnedModule parseModule(StringRef text) {
  return mlir::parseSourceString<mlir::ModuleOp>(text, &context());
}

std::string printOp(mlir::Operation *op) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, mlir::OpPrintingFlags().useLocalScope());
  return text;
}

std::string printOps(ArrayRef<mlir::Operation *> ops) {
  if (ops.empty())
    return "";
  mlir::AsmState names(ops.front()->getParentOp(), mlir::OpPrintingFlags().useLocalScope());
  std::string text;
  for (mlir::Operation *op : ops) {
    std::string printed;
    llvm::raw_string_ostream out(printed);
    op->print(out, names);
    for (StringRef line : llvm::split(printed, '\n'))
      text.append("  ").append(line).append("\n");
  }
  return text;
}

} // namespace plumb
