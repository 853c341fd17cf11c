// A dialect of one op, and its lowering.
#pragma once

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace downstream {

/// Registers `npu.leaky_relu` and the pass `npu-lower`. Its option `ignore-slope` plants a fault.
void registerNpu(mlir::DialectRegistry &registry);

} // namespace downstream
