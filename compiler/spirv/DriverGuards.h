// Keeps a driver's optimizer, and its faults, out of a verdict. Only files in compiler/ include
// this header.
#pragma once

namespace mlir {
class Operation;
} // namespace mlir

namespace plumb {

/// Rewrites a `spirv.module` without changing what it means. It then needs a push constant of 1.
void guardAgainstDriver(mlir::Operation *shader);

} // namespace plumb
