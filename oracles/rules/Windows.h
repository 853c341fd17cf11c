// What the slices and reshapes of tensors and of memrefs share.
#pragma once

#include "oracles/Rules.h"

namespace plumb {

/// The offsets, sizes and strides of a slice op, whose dynamic ones start at operand `next`.
struct StridedWindow {
  Shape offsets, sizes, strides;

  StridedWindow(const OpCall &op, size_t next);
  Shape position(Shape index) const;
  /// A rank-reducing slice drops dimensions whose size is a static 1.
  SmallVector<size_t> keptDimensions(const OpCall &op) const;
};

/// The number of dimensions in each of the op's `reassociation` groups.
Shape groupSizes(const OpCall &op);
/// The product of each of those groups of sizes.
Shape grouped(const OpCall &op, ArrayRef<int64_t> sizes);

} // namespace plumb
