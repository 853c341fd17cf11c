module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<-0.0> : tensor<f32>, dense<> : tensor<0xf32>]]
} {
  func.func @f(%arg0: tensor<f32>, %arg1: tensor<0xf32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg1 : tensor<0xf32>) outs(%arg0 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
