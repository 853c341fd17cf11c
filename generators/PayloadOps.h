// Picks the structured ops that a transform script is to work on.
#pragma once

#include "generators/Transforms.h"
#include "oracles/Evaluation.h"

namespace plumb {

// `references` holds the function's evaluation in each run.

/// The function's `linalg.softmax`, if it has just one.
std::optional<PayloadOp> softmaxPayload(const Function &function, ArrayRef<Evaluation> references);

/// The function's last structured op that reduces or, failing that, its first structured op.
std::optional<PayloadOp> structuredPayload(const Function &function,
                                           ArrayRef<Evaluation> references);

/// The generic ops that lowering makes of `source`, a TOSA op or a softmax. A script matches all
/// that have the same kinds of loops, so no size is known for sure.
std::optional<PayloadOp> loweredPayload(Random &random, const Function &function,
                                        const Node &source, ArrayRef<Evaluation> references);

} // namespace plumb
