// A shader's vectors have one dimension and at most four lanes, and no stock pass splits others.
// Only files in compiler/ include this header.
#pragma once

namespace mlir {
class Operation;
} // namespace mlir

namespace plumb {

/// Computes such vectors lane by lane, and reduces them in pieces that a shader has. MLIR's own
/// `spirv::unrollVectorsInFuncBodies` would lose a reduction's accumulator.
void splitWideVectors(mlir::Operation *function);

} // namespace plumb
