// The three families of programs. Each function may throw `Rejected`.
#pragma once

#include "generators/ProgramBuilder.h"

namespace plumb {

/// `linalg.softmax`, and softmax and its kin spelled in TOSA.
void drawSoftmaxProgram(ProgramBuilder &builder);
/// A structured linalg op, maybe between a producer and a consumer.
void drawStructuredProgram(ProgramBuilder &builder);
/// Vector reductions among `arith` and `math` ops.
void drawVectorProgram(ProgramBuilder &builder);

/// `tensor.empty` with the sizes of dimensions of other tensors.
ValueId emptyTensor(ProgramBuilder &builder, Type type,
                    ArrayRef<std::pair<ValueId, int64_t>> dimensions);
/// `tensor.dim`.
ValueId sizeOf(ProgramBuilder &builder, ValueId tensor, int64_t dimension);

} // namespace plumb
