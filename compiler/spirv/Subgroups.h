// A real GPU reduces across the threads of a subgroup, and no stock pass maps a reduction to them.
// Only files in compiler/ include this header.
#pragma once

namespace mlir {
class Operation;
} // namespace mlir

namespace plumb {

/// If the target environment has `GroupNonUniformArithmetic`, gives each lane of a minimum's or a
/// maximum's `vector.reduction` to a thread, and joins them with `gpu.subgroup_reduce`. The threads
/// all compute the rest of the kernel, and the first alone stores.
void reduceInSubgroups(mlir::Operation *function);

} // namespace plumb
