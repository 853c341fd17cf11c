#include "compiler/linked/LinkedCompiler.h"

#include "compiler/linked/Checks.h"
#include "compiler/linked/LinkedModule.h"
#include "compiler/linked/PatternWatch.h"
#include "compiler/spirv/KernelPasses.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/Config/llvm-config.h"

namespace plumb {
namespace {

/// Building a pass and its patterns costs more than running it on a small module, so each is kept.
auto &passManagers() {
  static auto &managers = *new llvm::StringMap<std::unique_ptr<mlir::PassManager>>;
  return managers;
}

/// Null if MLIR rejects the text.
mlir::PassManager *passManagerFor(const std::string &pass, std::string &error) {
  if (auto found = passManagers().find(pass); found != passManagers().end())
    return found->second.get();
  auto manager = std::make_unique<mlir::PassManager>(&context(), "builtin.module",
                                                     mlir::PassManager::Nesting::Implicit);
  // The harness runs the verifier itself, to tell broken IR from a refusal.
  manager->enableVerifier(false);
  llvm::raw_string_ostream errors(error);
  if (mlir::failed(mlir::parsePassPipeline(pass, *manager, errors)))
    return nullptr;
  return (passManagers()[pass] = std::move(manager)).get();
}

/// How many of the module's symbols the step might remember having added. The finishing steps look
/// a declaration up each time, and nearly every program has them declare `malloc`.
size_t countMemorable(mlir::ModuleOp module, const Step &step) {
  bool finishes = llvm::any_of(finishingSteps(), [&](const FinishingStep &finishing) {
    return finishing.step.pass == step.pass;
  });
  return llvm::count_if(*module.getBody(), [&](mlir::Operation &symbol) {
    return !finishes || (symbol.getNumRegions() > 0 && !symbol.getRegion(0).empty());
  });
}

Ruling runPass(LinkedModule &linked, const Step &step, const LoweringOptions &options, Task &task) {
  std::string error;
  mlir::PassManager *manager = passManagerFor(step.pass, error);
  if (!manager)
    return {Verdict::Unsupported, badStep(step.pass, error)};
  mlir::ModuleOp module = *linked.module;
  ErrorLog errors;
  if (step.script) {
    OwnedModule schedule = parseModule(printSchedule(step, linked.scheduleLibrary));
    if (!schedule)
      return {Verdict::Unsupported, "the schedule is not valid: " + errors.first};
    module.push_back(schedule.release());
  }
  PatternWatch watch(module, options, *task.progress);
  size_t symbols = countMemorable(module, step);
  bool succeeded = mlir::succeeded(manager->run(module));
  // A pass that added functions is built anew next time. It may remember those functions, since
  // `mlir-opt` never runs one instance twice.
  if (countMemorable(module, step) > symbols)
    passManagers().erase(step.pass);
  task.patterns = watch.applied;
  if (mlir::Operation *schedule =
          step.script ? mlir::SymbolTable::lookupSymbolIn(module, "schedule") : nullptr)
    schedule->erase();
  return succeeded ? Ruling() : judgeRefusal(module, step, errors.first);
}

/// One of the harness's own passes, which reads the run's shapes from an attribute.
Ruling runWithShapes(LinkedModule &linked, const LoweringOptions &options, Task &task) {
  mlir::Builder builder(&context());
  SmallVector<mlir::Attribute> sizes;
  for (const Shape &shape : linked.shapes)
    sizes.push_back(builder.getDenseI64ArrayAttr(shape));
  mlir::Operation *function = linked.checkedFunction("func.func");
  if (function)
    function->setAttr(kShapesAttribute, builder.getArrayAttr(sizes));
  Ruling ruling = runPass(linked, *task.step, options, task);
  if (function)
    function->removeAttr(kShapesAttribute);
  return ruling;
}

/// An op of another dialect in a `spirv.module` fails the verifier, but is reported as a residual
/// op.
Ruling ruleOnInvalidIR(mlir::ModuleOp module, const std::string &diagnostic) {
  Ruling ruling{Verdict::InvalidIR, diagnostic};
  if (StringRef(diagnostic).contains("can only contain spirv.* ops"))
    module->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
      std::string name = op->getName().getStringRef().str();
      if (op != module && op->getParentOp()->getName().getStringRef().starts_with("spirv.") &&
          !name.starts_with("spirv."))
        ruling = {Verdict::ResidualOp, "'" + name + "' survives in a spirv.module", name};
    });
  return ruling;
}

Ruling checkAfter(LinkedModule &linked, const LoweringOptions &options, Task &task) {
  mlir::ModuleOp module = *linked.module;
  ErrorLog errors;
  bool verified = mlir::succeeded(mlir::verify(module));
  uint64_t before = std::exchange(linked.stats, OpStats(module)).hash;
  task.changed = linked.stats.hash != before;
  if (linked.stats.hasMisfitInteger)
    return {Verdict::InvalidIR, "an integer constant's value has another bit width than its type"};
  if (!verified)
    return ruleOnInvalidIR(module, errors.first);
  if ((options.roundTrip && task.changed) || linked.stats.hasSuspectConstant) {
    task.progress->stage = Stage::InRoundTrip;
    if (Ruling ruling = linked.parseBack(); ruling.verdict != Verdict::Pass)
      return ruling;
    task.progress->stage = Stage::InStep;
  }
  return findSurvivor(module, linked.stats, *task.step);
}

class LinkedCompiler : public Compiler {
public:
  std::string version() const override { return mlirVersion().str(); }
  int release() const override { return linkedRelease(); }
  bool isInProcess() const override { return true; }
  size_t batchSize() const override { return 1; }
  std::string complaintAbout(const Step &step) override { return checkPass(step.pass); }

  std::variant<std::unique_ptr<Module>, Ruling> open(const Case &testCase, ArrayRef<Shape> shapes,
                                                     StringRef startText) override {
    std::string text;
    if (!startText.empty())
      text = startText;
    else if (release() >= kCaseRelease)
      text = printPayload(testCase);
    else if (llvm::Expected<Case> respelled = respellOps(testCase, release()))
      text = printPayload(*respelled);
    else
      return Ruling{Verdict::Unsupported, llvm::toString(respelled.takeError())};
    ErrorLog errors;
    OwnedModule parsed = parseModule(text);
    if (!parsed)
      return Ruling{Verdict::InvalidIR, errors.first};
    auto module =
        std::make_unique<LinkedModule>(std::move(parsed), testCase.function.name, testCase.target);
    module->shapes = shapes.vec();
    module->scheduleLibrary = testCase.scheduleLibrary;
    return module;
  }

  void run(llvm::MutableArrayRef<Task> tasks, const LoweringOptions &options,
           const Limits &limits) override {
    for (Task &task : tasks) {
      auto &linked = static_cast<LinkedModule &>(*task.module);
      bool isHurried = matchesAny(options.hurriedSteps, task.step->name());
      allowCpuTime(limits.cpuSeconds * (isHurried ? options.hurriedShare : 1));
      if (isHarnessStep(*task.step))
        task.ruling = runWithShapes(linked, options, task);
      else if (release() >= kCaseRelease)
        task.ruling = runPass(linked, *task.step, options, task);
      else if (llvm::Expected<Step> respelled = respell(*task.step, release()))
        task.ruling = runPass(linked, *respelled, options, task);
      else
        task.ruling = {Verdict::Unsupported, llvm::toString(respelled.takeError())};
      if (task.ruling.verdict == Verdict::Pass)
        task.ruling = checkAfter(linked, options, task);
    }
  }

  void emit(llvm::MutableArrayRef<Task> tasks, const LoweringOptions &options,
            const Limits &limits) override {
    for (Task &task : tasks) {
      allowCpuTime(limits.cpuSeconds);
      task.ruling =
          static_cast<LinkedModule &>(*task.module).emit(task.executable, options.roundTrip);
    }
  }
};

} // namespace

Compiler &linkedCompiler() {
  static LinkedCompiler compiler;
  return compiler;
}

StringRef mlirVersion() { return LLVM_VERSION_STRING; }
int linkedRelease() { return LLVM_VERSION_MAJOR; }

std::string checkPass(const std::string &pass) {
  std::string error;
  return passManagerFor(pass, error) ? "" : badStep(pass, error);
}

void forgetPasses() { passManagers().clear(); }

std::string badStep(StringRef pass, StringRef complaint) {
  StringRef cause = complaint.split('\n').first;
  return ("bad pipeline step '" + pass +
          "': " + (cause.contains("error: ") ? cause.split("error: ").second : cause))
      .str();
}

} // namespace plumb
