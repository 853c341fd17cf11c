module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<1.0> : tensor<1xf32>, dense<1.0> : tensor<1xf32>, dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg0, %arg1 : tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) outs(%arg3 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %in_1: f32, %out: f32):
      %1 = arith.cmpf ogt, %in, %in_0 : f32
      %2 = arith.select %1, %in_1, %in : f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
