// Runs a lowered function on the CPU.
#pragma once

#include "oracles/Verdict.h"
#include "program/Case.h"
#include "runtime/Runtime.h"
#include "runtime/cpu/EntryPoint.h"

namespace plumb {

/// Calls `entry` for each invocation, with its arguments in guarded memory. It
/// knows MLIR's default calling convention, with results returned or turned
/// into out-parameters, and the bare-pointer one; a slot of any other type is an error that names
/// the argument or result.
llvm::Expected<std::vector<Outcome>> execute(EntryFunction entry, const SlotTypes &slots,
                                             const Symbols &source,
                                             ArrayRef<Invocation> invocations, double cpuSeconds);

} // namespace plumb
