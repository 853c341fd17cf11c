// What a Vulkan driver may do that a CPU may not: "Precision and Operation of SPIR-V Instructions",
// in the Vulkan specification. No lowering is blamed for a result that it allows.
#pragma once

#include "oracles/Interpreter.h"

namespace plumb {

/// Any subnormal may be flushed. An `index` past 32 bits is undefined.
void allowForVulkan(SetTensor &value);

/// Widens an op's result to Vulkan's bound for the instructions that it becomes.
void allowForVulkan(const OpCall &op, SetTensor &result);

/// Widens a sum by the partial sums that may be flushed.
FloatSet allowFlushedSums(const FloatSet &sum, Element element, ArrayRef<AcceptableSet> terms);

} // namespace plumb
