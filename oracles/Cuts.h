// Sets widen with each layer of a deep program. A cut is a value that is checked by itself, and
// then taken as exact.
#pragma once

#include "oracles/Evaluation.h"

namespace plumb {

/// Whether many of the value's sets are so wide that the results of the next ops could not show a
/// fault.
bool isLoose(const SetTensor &value);

/// Evaluates a run, and cuts the operands of each op whose result would be loose. Each such operand
/// is narrowed to one of its acceptable values, and is added to `cuts`.
Evaluation evaluateAndCut(const Case &testCase, const Run &run, Values &cuts, double fuelShare = 1);

/// Cuts at each value that the function returns, other than those `spared`. The results are the
/// sets before the cut. `seen` has what the compiled code returned; without it, acceptable values
/// serve.
Evaluation evaluateCutAtResults(const Case &testCase, const Run &run, ArrayRef<Tensor> seen = {},
                                ArrayRef<ValueId> spared = {});

} // namespace plumb
