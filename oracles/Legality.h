// Which ops may remain after which step.
#pragma once

#include "oracles/Verdict.h"
#include "program/Case.h"

namespace plumb {

/// An op in the IR, as much of it as legality depends on.
struct OpSummary {
  std::string name;
  std::vector<Type> operands;
  std::vector<Type> results;
  /// How many of the last operands are constants.
  size_t trailingConstants = 0;
};

/// Whether the TOSA profile tables list the op with these types. True for an op of another dialect.
bool isWithinSpecification(const OpSummary &op);
bool isWithinSpecification(const Function &function);

/// Whether the step exists to remove ops of this name.
bool isMeantToRemove(const Step &step, StringRef op);
/// Whether the step claims to remove this very op. If the op survives it, or
/// the step fails to legalize it, that is a `residual-op`.
bool mustRemove(const Step &step, const OpSummary &op);

/// Whether the op may remain once the function is an `llvm.func`.
bool isLegalInLLVM(StringRef op);
/// Whether the stock passes claim to take the op all the way to LLVM.
bool isLoweredByStockPasses(const OpSummary &op);
/// Greater for an op that is lowered earlier. Of the ops that remain, the one of
/// the greatest level is the cause of the others.
int levelOf(StringRef op);

/// Whether a step's refusal shows that a rewrite gave a value of the wrong type.
bool showsWrongType(const Step &step, StringRef diagnostic);

/// For an op that is left at the end. No finding, unless the steps `claimed` to remove it.
Ruling ruleOnResidual(StringRef op, bool claimed);
/// For an op that the case forbids after its steps.
Ruling ruleOnForbidden(StringRef op);

/// Whether the steps claim to free every buffer that the function does not return: one of them
/// places deallocations, and none after it bufferizes.
bool claimsToDeallocate(ArrayRef<Step> steps);

} // namespace plumb
