// A module in the linked MLIR. Only files in this folder include this header.
#pragma once

#include "compiler/Compiler.h"
#include "compiler/linked/OpStats.h"

namespace plumb {

class LinkedModule : public Module {
public:
  LinkedModule(OwnedModule parsed, std::string functionName, Target target);

  SmallVector<StringRef, 32> names() const override { return stats.names; }
  bool isInLLVM() override { return checkedFunction("llvm.func") != nullptr; }
  std::string text() override;
  std::optional<Symbols> symbols() override;
  std::optional<std::vector<std::string>> interface() override;
  Ruling parseBack() override;
  Ruling findResidual(Claim claim) override;

  /// Null unless it is an op of that name, with a body.
  mlir::Operation *checkedFunction(StringRef opName);
  /// To LLVM IR, or to a device's program.
  Ruling emit(Executable &executable, bool verifies);

  OwnedModule module;
  OpStats stats;
  /// See `Compiler::open`, and `Case::scheduleLibrary`.
  std::vector<Shape> shapes;
  std::string scheduleLibrary;

private:
  std::string functionName;
  Target target;
};

/// Never destroyed, like MLIR's.
llvm::LLVMContext &llvmContext();

} // namespace plumb
