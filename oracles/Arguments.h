// The values that a function's arguments have in a run.
#pragma once

#include "oracles/Memory.h"
#include "program/Case.h"

namespace plumb {

/// Whether an op may treat a signaling NaN unlike a quiet one, as `maxnumf` and `powf` may.
bool tellsNansApart(const Symbols &program);
bool hasSignalingNan(const Run &run);

/// For a memref, it allocates the buffer.
SetTensor argumentOf(const Type &type, const Tensor &input, Memory &memory, int64_t alignment = 1);
/// What a memref argument holds after the run. Refuses a store between its elements.
SetTensor finalContents(const SetTensor &argument);

} // namespace plumb
