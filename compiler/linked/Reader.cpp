#include "compiler/linked/Reader.h"

#include "compiler/linked/Checks.h"
#include "compiler/linked/LinkedCompiler.h"
#include "compiler/linked/LinkedModule.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

namespace plumb {
namespace {

Ruling unreadable(const std::string &why) {
  return {Verdict::Unsupported,
          "MLIR " + mlirVersion().str() + " cannot take the tool's output: " + why};
}

/// Parses the module and returns `use(parsed)`; if it does not parse, `otherwise(complaint)`.
template <typename Use, typename Otherwise>
auto with(const ModuleText &module, Use use, Otherwise otherwise) {
  ErrorLog errors;
  OwnedModule parsed = parseModule(module.text);
  std::optional<LinkedModule> linked;
  if (parsed)
    linked.emplace(std::move(parsed), module.function, module.target);
  return linked ? use(*linked) : otherwise(errors.first);
}

template <typename Use>
auto with(const ModuleText &module, Use use) {
  using Result = std::invoke_result_t<Use, LinkedModule &>;
  if constexpr (std::is_same_v<Result, Ruling>)
    return with(module, use, unreadable);
  else
    return with(module, use, [](const std::string &) { return Result(); });
}

} // namespace

std::string complaintOnReading(const ModuleText &module) {
  return with(module, [](LinkedModule &) { return Ruling(); }).diagnostic;
}

std::string reprint(const ModuleText &module) {
  return with(module, [](LinkedModule &linked) { return printOp(*linked.module); });
}

std::optional<Symbols> readSymbols(const ModuleText &module) {
  return with(module, [](LinkedModule &linked) { return linked.symbols(); });
}

std::optional<std::vector<std::string>> readInterface(const ModuleText &module) {
  return with(module, [](LinkedModule &linked) { return linked.interface(); });
}

Ruling judgeRefusalIn(const ModuleText &before, const Step &step, const std::string &diagnostic) {
  return with(before,
              [&](LinkedModule &linked) { return judgeRefusal(*linked.module, step, diagnostic); });
}

Ruling findSurvivorIn(const ModuleText &after, const Step &step) {
  return with(after, [&](LinkedModule &linked) {
    return findSurvivor(*linked.module, linked.stats, step);
  });
}

Ruling findResidualIn(const ModuleText &last, const Claim &claim) {
  return with(last, [&](LinkedModule &linked) { return linked.findResidual(claim); });
}

Rewritten runInLinked(const ModuleText &module, const Step &step,
                      const std::vector<Shape> &shapes) {
  return with(
      module,
      [&](LinkedModule &linked) {
        linked.shapes = shapes;
        Task task{&linked, &currentProgress(), &step};
        linkedCompiler().run(task, {}, {});
        return Rewritten{task.ruling,
                         task.ruling.verdict == Verdict::Pass ? linked.text() : "",
                         {linked.stats.names.begin(), linked.stats.names.end()}};
      },
      [](const std::string &why) { return Rewritten{unreadable(why)}; });
}

Ruling readExecutable(const ModuleText &module, Executable &executable) {
  currentProgress().stage = Stage::InHarness;
  if (!module.isLLVMIR)
    return with(
        module,
        [&](LinkedModule &linked) {
          // Called only for its side effect: it erases unused `tosa.const_shape` ops.
          if (module.target == Target::Cpu)
            linked.findResidual(Claim::None);
          return linked.emit(executable, /*verifies=*/false);
        },
        unreadable);
  // LLVM's parser finds values by their names.
  llvmContext().setDiscardValueNames(false);
  llvm::SMDiagnostic diagnostic;
  std::shared_ptr<llvm::Module> parsed =
      llvm::parseAssemblyString(module.text, diagnostic, llvmContext());
  executable = parsed;
  return parsed ? Ruling() : unreadable(diagnostic.getMessage().str());
}

} // namespace plumb
