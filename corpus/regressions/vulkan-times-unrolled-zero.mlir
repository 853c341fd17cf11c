// Lavapipe unrolls the loop, and then folds x * 0.
module attributes {
  plumb.format = 1,
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<-38> : tensor<1xi32>, 0x7FC00000 : f32, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: f32, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<1xi32>, f32) outs(%arg2 : tensor<f32>) {
    ^bb0(%in: i32, %in_0: f32, %out: f32):
      %1 = linalg.index 0 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f32
      %4 = arith.mulf %in_0, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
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
