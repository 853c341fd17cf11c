// PLUMB_PLANT=affine-super-vectorize fault=retype op=vector.transfer_read
// beside: affine-vectorize-invariant-store
// invalid-ir: a vectorized load gets the wrong type.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>, dense<0.0> : tensor<4xf32>]]
} {
  func.func @f(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%x : tensor<4xf32>) outs(%y : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},func.func(convert-linalg-to-affine-loops),func.func(affine-super-vectorize{virtual-vector-size=2}))"
    }
  }
#-}
