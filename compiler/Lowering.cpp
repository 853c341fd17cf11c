#include "compiler/Lowering.h"

#include "compiler/Census.h"
#include "compiler/Import.h"
#include "program/Finishing.h"
#include "program/Printer.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"

namespace plumb {
namespace {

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

/// While it lives, notes the rewrite patterns that change `module`.
class PatternWatch {
public:
  PatternWatch(mlir::ModuleOp module, const LoweringOptions &options, Progress &progress) {
    if (!options.trace && options.skippedPattern.empty())
      return;
    context().registerActionHandler(
        [=, this, &options, &progress](llvm::function_ref<void()> run,
                                       const mlir::tracing::Action &action) {
          if (!llvm::isa<mlir::ApplyPatternAction>(action))
            return run();
          std::string name = patternName(action);
          if (!name.empty() && name == options.skippedPattern)
            return;
          auto outer = std::exchange(progress.pattern, {});
          name.copy(progress.pattern.data(), progress.pattern.size() - 1);
          uint64_t before = Census(module).hash;
          run();
          if (Census(module).hash != before && !name.empty() && !llvm::is_contained(applied, name))
            applied.push_back(name);
          progress.pattern = outer;
        });
  }
  ~PatternWatch() { context().registerActionHandler(nullptr); }
  PatternWatch(const PatternWatch &) = delete;
  PatternWatch &operator=(const PatternWatch &) = delete;

  std::vector<std::string> applied;

private:
  static std::string patternName(const mlir::tracing::Action &action) {
    std::string text;
    llvm::raw_string_ostream out(text);
    action.print(out);
    std::string name = StringRef(text).split("pattern: ").second.str();
    for (StringRef noise : {"(anonymous namespace)::", "{anonymous}::", "mlir::"})
      for (size_t at = name.find(noise); at != std::string::npos; at = name.find(noise))
        name.erase(at, noise.size());
    return name;
  }
};

class Lowerer {
public:
  Lowerer(const Case &testCase, const LoweringOptions &options, Progress &progress,
          OwnedModule parsed)
      : testCase(testCase), options(options), progress(progress), module(std::move(parsed)),
        census(*module) {}

  Lowering result;

  std::unique_ptr<llvm::Module> run(llvm::LLVMContext &llvmContext) {
    for (const Step &step : testCase.steps)
      if (!runStep(step))
        return nullptr;
    if (!options.finish)
      return nullptr;
    // A pipeline that made an `llvm.func` claims to be complete.
    bool complete = checkedFunction("llvm.func") != nullptr;
    for (auto [i, finishing] : llvm::enumerate(finishingSteps())) {
      if (complete ||
          llvm::none_of(finishing.triggers, [&](StringRef trigger) { return census.has(trigger); }))
        continue;
      progress.finishing |= uint64_t{1} << i;
      if (!runStep(finishing.step))
        return nullptr;
    }
    return checkOnlyLLVMRemains(complete) ? translate(llvmContext) : nullptr;
  }

private:
  bool stop(Verdict verdict, std::string diagnostic) {
    result.verdict = verdict;
    result.diagnostic = std::move(diagnostic);
    return false;
  }

  mlir::Operation *checkedFunction(StringRef opName) {
    mlir::Operation *op = mlir::SymbolTable::lookupSymbolIn(*module, testCase.function.name);
    return op && op->getName().getStringRef() == opName && !op->getRegion(0).empty() ? op : nullptr;
  }

  bool runStep(const Step &step) {
    ++progress.steps;
    result.changed.push_back(0);
    std::string error;
    mlir::PassManager *manager = passManagerFor(step.pass, error);
    if (!manager)
      return stop(Verdict::Unsupported, error);
    ErrorLog errors;
    if (step.script) {
      OwnedModule schedule = parseModule(printSchedule(step, testCase.scheduleLibrary));
      if (!schedule)
        return stop(Verdict::Unsupported, "the schedule is not valid: " + errors.first);
      module->push_back(schedule.release());
    }
    bool succeeded = false;
    {
      PatternWatch watch(*module, options, progress);
      succeeded = mlir::succeeded(manager->run(*module));
      if (options.trace)
        result.snapshots.push_back({"", std::nullopt, watch.applied});
    }
    if (mlir::Operation *schedule =
            step.script ? mlir::SymbolTable::lookupSymbolIn(*module, "schedule") : nullptr)
      schedule->erase();
    return succeeded ? checkAfter(step) : judgeRefusal(step, errors.first);
  }

  bool judgeRefusal(const Step &step, const std::string &diagnostic) {
    StringRef message = diagnostic;
    // TOSA's conversions change no types, so only a rewrite that gives a value
    // of the wrong type can leave a cast behind.
    if (message.contains("unresolved materialization") &&
        StringRef(step.name()).starts_with("tosa-to-"))
      return stop(Verdict::InvalidIR, diagnostic);
    if (message.consume_front("failed to legalize operation '")) {
      // The message does not say which op of that name it was.
      StringRef name = message.split('\'').first;
      bool found = false;
      bool allSupported = true;
      module->walk([&](mlir::Operation *op) {
        if (op->getName().getStringRef() == name) {
          found = true;
          allSupported &= mustRemove(step, summarize(op));
        }
      });
      if (found && allSupported)
        return stop(Verdict::ResidualOp, "'" + name.str() + "' fails to legalize");
    }
    return stop(Verdict::Declined,
                diagnostic.empty() ? "the step failed without a diagnostic" : diagnostic);
  }

  bool checkAfter(const Step &step) {
    ErrorLog errors;
    bool verified = mlir::succeeded(mlir::verify(*module));
    uint64_t before = std::exchange(census, Census(*module)).hash;
    result.changed.back() = census.hash != before ? 1 : 0;
    if (census.hasMisfitInteger)
      return stop(Verdict::InvalidIR,
                  "an integer constant's value has another bit width than its type");
    progress.inRoundTrip =
        verified && ((options.roundTrip && census.hash != before) || census.hasSuspectConstant);
    std::string text = progress.inRoundTrip || options.keepText ? printOp(*module) : "";
    if (options.keepText)
      result.snapshots.back().text = text;
    if (!verified)
      return stop(Verdict::InvalidIR, errors.first);
    if (progress.inRoundTrip && !parseModule(text))
      return stop(Verdict::InvalidIR, "the output does not parse: " + errors.first);
    progress.inRoundTrip = false;
    if (mlir::Operation *function = options.trace ? checkedFunction("func.func") : nullptr)
      result.snapshots.back().function = importFunction(function);

    if (llvm::none_of(census.firstOps, [&](mlir::Operation *op) {
          return isMeantToRemove(step, op->getName().getStringRef());
        }))
      return true;
    module->walk([&](mlir::Operation *op) {
      if (!op->use_empty() && mustRemove(step, summarize(op)))
        stop(Verdict::ResidualOp, "'" + op->getName().getStringRef().str() + "' survives");
    });
    return result.verdict == Verdict::Pass;
  }

  bool checkOnlyLLVMRemains(bool complete) {
    // Shapes that nothing uses any more outlive TOSA's lowering, harmlessly.
    if (census.has("tosa.const_shape")) {
      module->walk([](mlir::Operation *op) {
        if (op->getName().getStringRef() == "tosa.const_shape" && op->use_empty())
          op->erase();
      });
      census = Census(*module);
    }
    // Casts and scalar ops are left because of an op that was not lowered.
    mlir::Operation *residual = nullptr;
    for (mlir::Operation *op : census.firstOps)
      if (StringRef name = op->getName().getStringRef();
          !isLegalInLLVM(name) &&
          (!residual || levelOf(name) > levelOf(residual->getName().getStringRef())))
        residual = op;
    if (!residual)
      return true;
    std::string name = residual->getName().getStringRef().str();
    if (complete || isLoweredByStockPasses(summarize(residual)))
      return stop(Verdict::ResidualOp, "'" + name + "' survives the lowering to LLVM");
    return stop(Verdict::Unsupported, "the default lowering does not cover " + name);
  }

  std::unique_ptr<llvm::Module> translate(llvm::LLVMContext &llvmContext) {
    progress.translated = true;
    ErrorLog errors;
    std::unique_ptr<llvm::Module> translated = mlir::translateModuleToLLVMIR(
        *module, llvmContext, "case", /*disableVerification=*/!options.roundTrip);
    if (!translated)
      stop(errors.first.empty() ? Verdict::InvalidIR : Verdict::Declined,
           errors.first.empty() ? "the LLVM IR does not verify" : errors.first);
    return translated;
  }

  const Case &testCase;
  const LoweringOptions &options;
  Progress &progress;
  OwnedModule module;
  Census census;
};

} // namespace

Lowering lower(const Case &testCase, const LoweringOptions &options, Progress &progress,
               llvm::LLVMContext &llvmContext, std::unique_ptr<llvm::Module> &module) {
  ErrorLog errors;
  OwnedModule parsed = parseModule(printPayload(testCase));
  if (!parsed)
    return {Verdict::InvalidIR, errors.first};
  Lowerer lowerer(testCase, options, progress, std::move(parsed));
  module = lowerer.run(llvmContext);
  return std::move(lowerer.result);
}

std::string checkPass(const std::string &pass) {
  std::string error;
  if (passManagerFor(pass, error))
    return "";
  StringRef cause = StringRef(error).split('\n').first;
  return "bad pipeline step '" + pass +
         "': " + (cause.contains("error: ") ? cause.split("error: ").second : cause).str();
}

StringRef mlirVersion() { return LLVM_VERSION_STRING; }

} // namespace plumb
