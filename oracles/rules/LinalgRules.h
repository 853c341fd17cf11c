// The parts of linalg's rules that have files of their own.
#pragma once

#include "oracles/Rules.h"
#include "oracles/rules/LinalgSchedule.h"

namespace plumb {

/// The rule of every op that has a `LoopNest`. It gives a result for each init that is a tensor.
Results runStructuredOp(const OpCall &op);
/// Nothing if the op is small, or is no contraction, convolution or sum.
std::optional<Results> runAsDenseProduct(const OpCall &op, const LoopNest &nest,
                                         const IterationSchedule &schedule);

void addLinalgPackingRules(RuleTable &table);

} // namespace plumb
