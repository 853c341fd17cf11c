// `linalg.softmax`, and softmax, log-softmax and layer norm spelled in TOSA.
#pragma once

#include "generators/ProgramBuilder.h"

namespace plumb {

/// May throw `Rejected`.
void drawSoftmaxProgram(ProgramBuilder &builder);

/// The ops that such a program may have, beyond those of the TOSA recipes.
constexpr std::array kSoftmaxProgramOps = {"linalg.softmax", "tensor.dim", "tensor.empty"};

} // namespace plumb
