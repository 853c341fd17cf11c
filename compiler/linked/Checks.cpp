#include "compiler/linked/Checks.h"

#include "compiler/linked/LinkedCompiler.h"
#include "program/Releases.h"

namespace plumb {
namespace {

StringRef nameOf(mlir::Operation *op) { return op->getName().getStringRef(); }

/// Whether the table of the ops that each pass must remove applies. It describes `kCaseRelease`,
/// and not older releases.
bool hasClaims() { return linkedRelease() >= kCaseRelease; }

} // namespace

Ruling judgeRefusal(mlir::ModuleOp module, const Step &step, const std::string &diagnostic) {
  StringRef message = diagnostic;
  if (showsWrongType(step, diagnostic))
    return {Verdict::InvalidIR, diagnostic};
  if (hasClaims() && message.consume_front("failed to legalize operation '")) {
    // The message does not say which op of that name it was.
    StringRef name = message.split('\'').first;
    bool found = false;
    bool allSupported = true;
    module->walk([&](mlir::Operation *op) {
      if (nameOf(op) == name) {
        found = true;
        allSupported &= mustRemove(step, summarize(op));
      }
    });
    if (found && allSupported)
      return {Verdict::ResidualOp, "'" + name.str() + "' fails to legalize", name.str()};
  }
  return {Verdict::Declined,
          diagnostic.empty() ? "the step failed without a diagnostic" : diagnostic};
}

Ruling findSurvivor(mlir::ModuleOp module, const OpStats &stats, const Step &step) {
  Ruling ruling;
  if (hasClaims() && llvm::any_of(stats.firstOps, [&](mlir::Operation *op) {
        return isMeantToRemove(step, nameOf(op));
      }))
    module->walk([&](mlir::Operation *op) {
      if (!op->use_empty() && mustRemove(step, summarize(op)))
        ruling = {Verdict::ResidualOp, "'" + nameOf(op).str() + "' survives", nameOf(op).str()};
    });
  return ruling;
}

Ruling findResidual(mlir::ModuleOp module, const OpStats &stats, Claim claim) {
  // Shapes that nothing uses any more outlive TOSA's lowering, harmlessly.
  bool erased = false;
  if (llvm::is_contained(stats.names, "tosa.const_shape"))
    module->walk([&](mlir::Operation *op) {
      if (nameOf(op) == "tosa.const_shape" && op->use_empty()) {
        op->erase();
        erased = true;
      }
    });
  if (erased)
    return findResidual(module, OpStats(module), claim);
  // Report the op of the highest level: casts and scalar ops remain only because such an op was not
  // lowered.
  mlir::Operation *residual = nullptr;
  for (mlir::Operation *op : stats.firstOps)
    if (!isLegalInLLVM(nameOf(op)) &&
        (!residual || levelOf(nameOf(op)) > levelOf(nameOf(residual))))
      residual = op;
  if (!residual)
    return {};
  return ruleOnResidual(nameOf(residual),
                        claim == Claim::EveryOp || (claim == Claim::StockOps && hasClaims() &&
                                                    isLoweredByStockPasses(summarize(residual))));
}

} // namespace plumb
