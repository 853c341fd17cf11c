// The segments of a function that returns the values at its cuts.
#pragma once

#include "program/Case.h"

namespace plumb {

/// Up to two other sets of cuts. Each value in `cuts` is missing from one of them, which cuts at
/// the operands of that value's op instead.
std::vector<Values> staggered(const Function &function, ArrayRef<ValueId> cuts);

/// The positions of the function's results, in the order in which it computes them.
std::vector<size_t> resultsInOrder(const Function &function);

/// The other results from which one result is computed, with none between.
Values cutsBefore(const Function &function, size_t result);

/// The case that returns only that result, takes those others as arguments, and has only `runs`.
Case segmentEndingIn(const Case &testCase, size_t result, ArrayRef<size_t> runs,
                     llvm::function_ref<Tensor(size_t run, size_t result)> valueOf);

} // namespace plumb
