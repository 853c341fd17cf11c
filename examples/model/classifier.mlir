// A dense layer with a bias and a ReLU, and a softmax over its outputs. The batch size is dynamic.
func.func @classify(%x: tensor<?x16xf32>, %weights: tensor<16x4xf32>, %bias: tensor<4xf32>)
    -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %batch = tensor.dim %x, %c0 : tensor<?x16xf32>
  %empty = tensor.empty(%batch) : tensor<?x4xf32>
  %start = linalg.broadcast ins(%bias : tensor<4xf32>) outs(%empty : tensor<?x4xf32>) dimensions = [0]
  %dense = linalg.matmul ins(%x, %weights : tensor<?x16xf32>, tensor<16x4xf32>)
                         outs(%start : tensor<?x4xf32>) -> tensor<?x4xf32>
  %active = tosa.clamp %dense {min_val = 0.0 : f32, max_val = 6.0 : f32}
      : (tensor<?x4xf32>) -> tensor<?x4xf32>
  %scores = linalg.softmax dimension(1) ins(%active : tensor<?x4xf32>)
                           outs(%empty : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %scores : tensor<?x4xf32>
}
