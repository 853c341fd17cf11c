// A structured linalg op, maybe between a producer and a consumer.
#pragma once

#include "generators/ProgramBuilder.h"

namespace plumb {

/// May throw `Rejected`.
void drawStructuredProgram(ProgramBuilder &builder);

/// The ops that such a program may have, beyond `scalarOps`.
constexpr std::array kStructuredProgramOps = {
    "linalg.batch_matmul", "linalg.fill",   "linalg.generic", "linalg.index",
    "linalg.matmul",       "linalg.reduce", "tensor.dim",     "tensor.empty"};

} // namespace plumb
