// The values that a function's arguments have in a run.
#pragma once

#include "oracles/Memory.h"
#include "program/Case.h"

namespace plumb {

/// Whether an op may treat a signaling NaN unlike a quiet one, as `maxnumf` and `powf` may.
bool tellsNansApart(const Symbols &program);

/// For a memref, it allocates the buffer. To a `program` that tells NaNs apart, a signaling one may
/// be any float.
SetTensor argumentOf(const Type &type, const Tensor &input, Memory &memory,
                     const Symbols *program = nullptr);
/// What a memref argument holds after the run. Refuses a store between its elements.
SetTensor finalContents(const SetTensor &argument);

} // namespace plumb
