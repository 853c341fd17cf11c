// Lavapipe 22 gets a comparison of a sign-extended i64 wrong.
module attributes {
  plumb.format = 1,
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<-1> : tensor<1xindex>, dense<2.0> : tensor<1xf32>, 0.5 : f32]]
} {
  func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<1xf32>, %arg2: f32) -> tensor<1xf32> {
    %c0_i64 = arith.constant 0 : i64
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xindex>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: index, %out: f32):
      %1 = arith.index_cast %in : index to i64
      %2 = arith.sitofp %1 : i64 to f32
      %3 = arith.cmpi sle, %1, %c0_i64 : i64
      %4 = arith.select %3, %2, %arg2 : f32
      linalg.yield %4 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
