// A tensor is a value to the oracle, and a buffer once it is bufferized. Where ops of
// `bufferization` let a program see the difference, these tell from the code whether it might.
#pragma once

#include "oracles/Rules.h"

namespace plumb {

/// Whether the memref of a `to_tensor` may be written or freed while the tensor is in use.
bool mayChangeBehindTensor(const OpCall &toTensor);
/// Whether an op on tensors may reuse the buffer of a `to_buffer` while that is in use.
bool mayChangeBehindBuffer(const OpCall &toBuffer);
/// Whether a `dealloc_tensor` surely frees the buffer of an `alloc_tensor`, once, after its last
/// use.
bool endsAllocation(const OpCall &dealloc);

} // namespace plumb
