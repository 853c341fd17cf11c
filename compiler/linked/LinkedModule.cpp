#include "compiler/linked/LinkedModule.h"

#include "compiler/linked/Checks.h"
#include "compiler/linked/Import.h"
#include "compiler/spirv/Host.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/Module.h"

namespace plumb {

llvm::LLVMContext &llvmContext() {
  static llvm::LLVMContext &instance = *new llvm::LLVMContext;
  return instance;
}

LinkedModule::LinkedModule(OwnedModule parsed, std::string functionName, Target target)
    : module(std::move(parsed)), stats(*module), functionName(std::move(functionName)),
      target(target) {
  if (target == Target::Vulkan) {
    context().getOrLoadDialect("gpu");
    context().getOrLoadDialect("spirv");
  }
}

mlir::Operation *LinkedModule::checkedFunction(StringRef opName) {
  mlir::Operation *op = mlir::SymbolTable::lookupSymbolIn(*module, functionName);
  return op && op->getName().getStringRef() == opName && !op->getRegion(0).empty() ? op : nullptr;
}

std::string LinkedModule::text() {
  std::string printed;
  llvm::raw_string_ostream out(printed);
  module->print(out);
  return printed;
}

std::optional<Symbols> LinkedModule::symbols() {
  return checkedFunction("func.func") ? std::optional(importSymbols(*module, functionName))
                                      : std::nullopt;
}

std::optional<std::vector<std::string>> LinkedModule::interface() {
  mlir::Operation *op = checkedFunction("func.func");
  if (!op)
    return std::nullopt;
  auto type = cast<mlir::FunctionType>(
      cast<mlir::TypeAttr>(*op->getInherentAttr("function_type")).getValue());
  std::vector<std::string> elements;
  for (mlir::Type each : llvm::concat<const mlir::Type>(type.getInputs(), type.getResults()))
    elements.push_back(
        importType(mlir::getElementTypeOrSelf(mlir::getElementTypeOrSelf(each))).contents().text());
  llvm::sort(elements);
  return elements;
}

Ruling LinkedModule::parseBack() {
  ErrorLog errors;
  return parseModule(printOp(*module))
             ? Ruling()
             : Ruling{Verdict::InvalidIR, "the output does not parse: " + errors.first};
}

Ruling LinkedModule::findResidual(Claim claim) {
  return plumb::findResidual(*module, stats, claim);
}

Ruling LinkedModule::emit(Executable &executable, bool verifies) {
  ErrorLog errors;
  if (target == Target::Vulkan) {
    currentProgress().stage = Stage::InHarness;
    llvm::Expected<DeviceProgram> program = exportDeviceProgram(*module, functionName);
    if (!program)
      return {Verdict::Unsupported, llvm::toString(program.takeError())};
    currentProgress().stage = Stage::InBackend;
    executable = std::move(*program);
    return errors.first.empty() ? Ruling() : Ruling{Verdict::Declined, errors.first};
  }
  currentProgress().stage = Stage::InBackend;
  llvmContext().setDiscardValueNames(true);
  std::shared_ptr<llvm::Module> translated = mlir::translateModuleToLLVMIR(
      *module, llvmContext(), "case", /*disableVerification=*/!verifies);
  if (!translated)
    return errors.first.empty() ? Ruling{Verdict::InvalidIR, "the LLVM IR does not verify"}
                                : Ruling{Verdict::Declined, errors.first};
  executable = std::move(translated);
  return {};
}

} // namespace plumb
