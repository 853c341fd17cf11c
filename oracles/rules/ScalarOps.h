// What the ops of `arith` and `math` share: they apply to each element, and
// they may carry `fastmath` flags.
#pragma once

#include "oracles/Layout.h"
#include "oracles/Rules.h"

namespace plumb {

/// What the node's `fastmath` flags make of an operand or a result: NaN or an
/// infinity may be poison, and a zero may lose its sign.
AcceptableSet underFastMath(const Node &node, const AcceptableSet &set);

// In these two, an element for which `function` breaks a precondition is poison.
SetTensor mapScalars(const OpCall &op, UnaryFunction function);
SetTensor mapScalars(const OpCall &op, BinaryFunction function);

SetTensor constantOf(const Node &node, StringRef attribute);

} // namespace plumb
