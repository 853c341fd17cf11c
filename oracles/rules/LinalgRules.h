// The parts of linalg's rules that have files of their own.
#pragma once

#include "oracles/Rules.h"

namespace plumb {

/// The rule of every op that has a `LoopNest`. It gives a result for each init that is a tensor.
Results runStructuredOp(const OpCall &op);

void addLinalgPackingRules(RuleTable &table);

} // namespace plumb
