// Six dense layers that share their weights, each with the NPU's own activation.
!batch = tensor<4x32xf32>
!weights = tensor<32x32xf32>

func.func @model(%x0: !batch, %w: !weights) -> !batch {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !batch
  %init = linalg.fill ins(%zero : f32) outs(%empty : !batch) -> !batch
  %y1 = linalg.matmul ins(%x0, %w : !batch, !weights) outs(%init : !batch) -> !batch
  %x1 = "npu.leaky_relu"(%y1) {slope = 0.01 : f32} : (!batch) -> !batch
  %y2 = linalg.matmul ins(%x1, %w : !batch, !weights) outs(%init : !batch) -> !batch
  %x2 = "npu.leaky_relu"(%y2) {slope = 0.01 : f32} : (!batch) -> !batch
  %y3 = linalg.matmul ins(%x2, %w : !batch, !weights) outs(%init : !batch) -> !batch
  %x3 = "npu.leaky_relu"(%y3) {slope = 0.01 : f32} : (!batch) -> !batch
  %y4 = linalg.matmul ins(%x3, %w : !batch, !weights) outs(%init : !batch) -> !batch
  %x4 = "npu.leaky_relu"(%y4) {slope = 0.2 : f32} : (!batch) -> !batch
  %y5 = linalg.matmul ins(%x4, %w : !batch, !weights) outs(%init : !batch) -> !batch
  %x5 = "npu.leaky_relu"(%y5) {slope = 0.01 : f32} : (!batch) -> !batch
  %y6 = linalg.matmul ins(%x5, %w : !batch, !weights) outs(%init : !batch) -> !batch
  %x6 = "npu.leaky_relu"(%y6) {slope = 0.01 : f32} : (!batch) -> !batch
  return %x6 : !batch
}
