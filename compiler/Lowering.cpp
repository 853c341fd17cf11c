#include "compiler/Lowering.h"

#include "compiler/Checks.h"
#include "compiler/Import.h"
#include "compiler/PatternWatch.h"
#include "compiler/external/Batch.h"
#include "compiler/spirv/Host.h"
#include "compiler/spirv/KernelPasses.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"

namespace plumb {
namespace {

/// For one step of a small case.
constexpr double kToolCpuSeconds = 10;

/// Building a pass and its patterns costs more than running it on a small
/// module, so each is kept. Null if MLIR rejects the text.
mlir::PassManager *passManagerFor(const std::string &pass, std::string &error) {
  static auto &managers = *new llvm::StringMap<std::unique_ptr<mlir::PassManager>>;
  if (auto found = managers.find(pass); found != managers.end())
    return found->second.get();
  auto manager = std::make_unique<mlir::PassManager>(&context(), "builtin.module",
                                                     mlir::PassManager::Nesting::Implicit);
  // The harness runs the verifier itself, to tell broken IR from a refusal.
  manager->enableVerifier(false);
  llvm::raw_string_ostream errors(error);
  if (mlir::failed(mlir::parsePassPipeline(pass, *manager, errors)))
    return nullptr;
  return (managers[pass] = std::move(manager)).get();
}

/// Each method that returns false has set the result's verdict.
class Lowerer {
public:
  Lowerer(const Case &testCase, const LoweringOptions &options, Progress &progress)
      : testCase(testCase), options(options), progress(progress) {}

  Lowering result;
  /// For the harness's own passes.
  ArrayRef<Shape> shapes;
  const Tool *tool = nullptr;

  /// The case's own steps, and then those that finish the lowering.
  bool runSteps() {
    size_t wanted = countWantedSteps();
    if (wanted == 0 || !parse() || !llvm::all_of(testCase.steps, [&](const Step &step) {
          return progress.steps < wanted && runStep(step);
        }))
      return false;
    for (mlir::Operation *op : census.firstOps)
      if (StringRef name = op->getName().getStringRef(); matchesAny(testCase.forbidden, name))
        return stop(ruleOnForbidden(name));
    if (!options.finish)
      return false;
    complete = testCase.target == Target::Cpu ? checkedFunction("llvm.func") != nullptr
                                              : census.has("spirv.module");
    for (auto [i, finishing] : llvm::enumerate(finishingSteps(testCase.target))) {
      if (testCase.steps.size() + i >= wanted)
        return false;
      if (complete ||
          llvm::none_of(finishing.triggers, [&](StringRef trigger) { return census.has(trigger); }))
        continue;
      progress.finishing |= uint64_t{1} << i;
      if (!runStep(finishing.step))
        return false;
    }
    return true;
  }

  std::unique_ptr<llvm::Module> translate(llvm::LLVMContext &llvmContext) {
    if (!accept(findResidual(*module, census, complete)))
      return nullptr;
    progress.translated = true;
    ErrorLog errors;
    std::unique_ptr<llvm::Module> translated = mlir::translateModuleToLLVMIR(
        *module, llvmContext, "case", /*disableVerification=*/!options.roundTrip);
    if (!translated)
      stop(errors.first.empty() ? Ruling{Verdict::InvalidIR, "the LLVM IR does not verify"}
                                : Ruling{Verdict::Declined, errors.first});
    return translated;
  }

  std::optional<DeviceProgram> serialize() {
    progress.translated = true;
    ErrorLog errors;
    llvm::Expected<DeviceProgram> program = exportDeviceProgram(*module, testCase.function.name);
    if (!program)
      stop({Verdict::Unsupported, llvm::toString(program.takeError())});
    else if (!errors.first.empty())
      stop({Verdict::Declined, errors.first});
    return result.verdict == Verdict::Pass ? std::optional(std::move(*program)) : std::nullopt;
  }

private:
  bool stop(Ruling ruling) {
    result.verdict = ruling.verdict;
    result.diagnostic = std::move(ruling.diagnostic);
    return false;
  }

  bool accept(Ruling ruling) { return ruling.verdict == Verdict::Pass || stop(std::move(ruling)); }

  /// Of the case's own and all the finishing steps.
  size_t countWantedSteps() const {
    if (options.onlyAsFarAs.empty())
      return SIZE_MAX;
    auto steps = llvm::concat<const Step>(
        testCase.steps,
        llvm::map_range(finishingSteps(testCase.target), std::mem_fn(&FinishingStep::step)));
    size_t wanted = 0;
    size_t position = 0;
    for (const Step &step : steps)
      if (++position; step.name() == options.onlyAsFarAs)
        wanted = position;
    return wanted;
  }

  bool parse() {
    std::string text;
    if (linkedRelease() >= kCaseRelease)
      text = printPayload(testCase);
    else if (llvm::Expected<Case> respelled = respellOps(testCase, linkedRelease()))
      text = printPayload(*respelled);
    else
      return stop({Verdict::Unsupported, llvm::toString(respelled.takeError())});
    ErrorLog errors;
    module = parseModule(text);
    if (!module)
      return stop({Verdict::InvalidIR, errors.first});
    census = Census(*module);
    return true;
  }

  mlir::Operation *checkedFunction(StringRef opName) {
    mlir::Operation *op = mlir::SymbolTable::lookupSymbolIn(*module, testCase.function.name);
    return op && op->getName().getStringRef() == opName && !op->getRegion(0).empty() ? op : nullptr;
  }

  bool runStep(const Step &step) {
    ++progress.steps;
    result.changed.push_back(0);
    if (options.trace)
      result.snapshots.emplace_back();
    if (isHarnessStep(step))
      return runHarnessStep(step);
    if (tool)
      return runInTool(step) && checkAfter(step);
    if (linkedRelease() >= kCaseRelease)
      return runLinked(step) && checkAfter(step);
    llvm::Expected<Step> respelled = respell(step, linkedRelease());
    return respelled ? runLinked(*respelled) && checkAfter(step)
                     : stop({Verdict::Unsupported, llvm::toString(respelled.takeError())});
  }

  bool runLinked(const Step &step) {
    std::string error;
    mlir::PassManager *manager = passManagerFor(step.pass, error);
    if (!manager)
      return stop({Verdict::Unsupported, error});
    ErrorLog errors;
    if (step.script) {
      OwnedModule schedule = parseModule(printSchedule(step, testCase.scheduleLibrary));
      if (!schedule)
        return stop({Verdict::Unsupported, "the schedule is not valid: " + errors.first});
      module->push_back(schedule.release());
    }
    PatternWatch watch(*module, options, progress);
    bool succeeded = mlir::succeeded(manager->run(*module));
    if (options.trace)
      result.snapshots.back().patterns = watch.applied;
    if (mlir::Operation *schedule =
            step.script ? mlir::SymbolTable::lookupSymbolIn(*module, "schedule") : nullptr)
      schedule->erase();
    return succeeded || stop(judgeRefusal(*module, step, errors.first));
  }

  /// What goes wrong in one of these is no fault of the pipeline under test.
  bool runHarnessStep(const Step &step) {
    mlir::Builder builder(&context());
    SmallVector<mlir::Attribute> sizes;
    for (const Shape &shape : shapes)
      sizes.push_back(builder.getDenseI64ArrayAttr(shape));
    mlir::Operation *function = checkedFunction("func.func");
    if (function)
      function->setAttr(kShapesAttribute, builder.getArrayAttr(sizes));
    bool ran = runLinked(step);
    if (function)
      function->removeAttr(kShapesAttribute);
    return (ran && checkAfter(step)) || stop({Verdict::Unsupported, result.diagnostic});
  }

  /// The tool does not verify, so that `checkAfter` can tell broken IR from a refusal.
  bool runInTool(const Step &step) {
    OwnedModule input = module->clone();
    if (OwnedModule schedule =
            step.script ? parseModule(printSchedule(step, testCase.scheduleLibrary)) : nullptr)
      input->push_back(schedule.release());
    ToolReply reply =
        runBatch(*tool, ToolJob{printOp(*input), passesOf(step), false}, kToolCpuSeconds).front();
    result.frames = reply.frames;
    if (reply.death != Verdict::Pass)
      return stop({reply.death, reply.error});
    if (reply.censuses.size() < 2)
      return stop(reply.censuses.empty() ? Ruling{Verdict::Unsupported, reply.error}
                                         : judgeRefusal(*module, step, reply.error));
    ErrorLog errors;
    module = parseModule(reply.output);
    return module ||
           stop({tool->release == linkedRelease() ? Verdict::InvalidIR : Verdict::Unsupported,
                 errors.first});
  }

  bool checkAfter(const Step &step) {
    ErrorLog errors;
    bool verified = mlir::succeeded(mlir::verify(*module));
    uint64_t before = std::exchange(census, Census(*module)).hash;
    result.changed.back() = census.hash != before ? 1 : 0;
    if (census.hasMisfitInteger)
      return stop(
          {Verdict::InvalidIR, "an integer constant's value has another bit width than its type"});
    progress.inRoundTrip =
        verified && ((options.roundTrip && census.hash != before) || census.hasSuspectConstant);
    std::string text = progress.inRoundTrip || options.keepText ? printOp(*module) : "";
    if (options.keepText)
      result.snapshots.back().text = text;
    if (!verified)
      return stop(ruleOnInvalidIR(errors.first));
    if (progress.inRoundTrip && !parseModule(text))
      return stop({Verdict::InvalidIR, "the output does not parse: " + errors.first});
    progress.inRoundTrip = false;
    if (mlir::Operation *function = options.trace ? checkedFunction("func.func") : nullptr)
      result.snapshots.back().function = importFunction(function);
    return accept(findSurvivor(*module, census, step));
  }

  /// Its verifier finds an op of another dialect in a `spirv.module`.
  Ruling ruleOnInvalidIR(const std::string &diagnostic) {
    Ruling ruling{Verdict::InvalidIR, diagnostic};
    if (StringRef(diagnostic).contains("can only contain spirv.* ops"))
      module->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
        StringRef name = op->getName().getStringRef();
        if (op != *module && op->getParentOp()->getName().getStringRef().starts_with("spirv.") &&
            !name.starts_with("spirv."))
          ruling = {Verdict::ResidualOp, "'" + name.str() + "' survives in a spirv.module"};
      });
    return ruling;
  }

  const Case &testCase;
  const LoweringOptions &options;
  Progress &progress;
  OwnedModule module;
  Census census;
  /// Whether the case's own steps have made an `llvm.func` or a `spirv.module`.
  bool complete = false;
};

} // namespace

Lowering lowerToLLVM(const Case &testCase, const LoweringOptions &options, Progress &progress,
                     llvm::LLVMContext &llvmContext, std::unique_ptr<llvm::Module> &module) {
  Lowerer lowerer(testCase, options, progress);
  if (lowerer.runSteps())
    module = lowerer.translate(llvmContext);
  return std::move(lowerer.result);
}

Lowering lowerToSpirv(const Case &testCase, ArrayRef<Shape> shapes, const LoweringOptions &options,
                      const std::optional<Tool> &tool, Progress &progress,
                      std::optional<DeviceProgram> &program) {
  context().getOrLoadDialect("gpu");
  context().getOrLoadDialect("spirv");
  Lowerer lowerer(testCase, options, progress);
  lowerer.shapes = shapes;
  lowerer.tool = tool ? &*tool : nullptr;
  if (lowerer.runSteps())
    program = lowerer.serialize();
  return std::move(lowerer.result);
}

std::string checkPass(const std::string &pass) {
  std::string error;
  return passManagerFor(pass, error) ? "" : badStep(pass, error);
}

StringRef mlirVersion() { return LLVM_VERSION_STRING; }
int linkedRelease() { return LLVM_VERSION_MAJOR; }

} // namespace plumb
