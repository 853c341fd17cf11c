// Vector reductions among `arith` and `math` ops.
#pragma once

#include "generators/ProgramBuilder.h"

namespace plumb {

/// May throw `Rejected`.
void drawVectorProgram(ProgramBuilder &builder);

/// The ops that such a program may have, beyond `scalarOps`.
constexpr std::array kVectorProgramOps = {"vector.constant_mask", "vector.create_mask",
                                          "vector.mask", "vector.multi_reduction",
                                          "vector.reduction"};

} // namespace plumb
