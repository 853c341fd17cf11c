// What the branches and loops of several dialects share.
#pragma once

#include "oracles/Rules.h"
#include "program/Combiner.h"

namespace plumb {

/// Runs the op's first region or its second, which may have no block. An uncertain condition allows
/// the results and the stores of both.
Results runBranch(const OpCall &op, const AcceptableSet &condition, const Results &arguments = {});

/// Calls `turn` with the indices of each turn of a parallel loop.
void forEachTurn(const OpCall &op, ArrayRef<int64_t> lower, ArrayRef<int64_t> upper,
                 ArrayRef<int64_t> steps, llvm::function_ref<void(Results)> turn);

/// Combines values of one shape, element by element, in any order.
SetTensor reduceValues(const OpCall &op, Combiner combiner, ArrayRef<SetTensor> terms);

/// For a case of `arith::AtomicRMWKind`; nothing for `assign`.
std::optional<Combiner> atomicCombiner(int64_t kind);

} // namespace plumb
