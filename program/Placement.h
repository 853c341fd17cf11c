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

/// For an argument, which the oracle and the runtime must lay out alike. An offset or a stride that
/// the type leaves open is unlike a plain buffer's, so code that ignores it goes wrong. Nothing if
/// an element would lie before the buffer, or the buffer would be too large. With an `alignment`,
/// what is open is as in a plain buffer, but for an offset that keeps it.
std::optional<Placement> placeArgument(const Type &type, ArrayRef<int64_t> shape,
                                       int64_t alignment = 1);

/// The most bytes of alignment that an op asks of a memref. Arguments get that much.
int64_t assumedAlignment(const Symbols &symbols);

} // namespace plumb
