// Where the elements of a memref lie in its buffer.
#pragma once

#include "program/Case.h"

namespace plumb {

/// In elements.
struct Placement {
  int64_t offset = 0;
  Shape strides;
  /// Of the least buffer that holds them all.
  int64_t extent = 0;

  int64_t positionOf(ArrayRef<int64_t> index) const;
};

/// The placement of an argument, which the oracle and the runtime must agree on. A dynamic offset
/// or stride gets a value that a contiguous buffer would not have, so that code which ignores it
/// goes wrong. With an `alignment` above 1, dynamic strides are contiguous instead, and a dynamic
/// offset keeps the alignment. Nothing if an element would lie before the buffer, or the buffer
/// would be too large.
std::optional<Placement> placeArgument(const Type &type, ArrayRef<int64_t> shape,
                                       int64_t alignment = 1);

/// The most bytes of alignment that an op asks of a memref. Arguments get that much.
int64_t assumedAlignment(const Symbols &symbols);

} // namespace plumb
