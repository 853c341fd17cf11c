module attributes {
  plumb.format = 1,
  plumb.cause = "A thread that has no iterations still slices a window operand, past its end.",
  plumb.catalogue = {actual = "a failed assertion: offset 0 is out-of-bounds", expected = "a defined result", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.structured.tile_using_forall|transform.structured.tile_reduction_using_forall",
  plumb.match = [
    {kind = "wrong-code", step = "transform.structured.tile_using_forall|transform.structured.tile_reduction_using_forall", ops = ["linalg.*"],
     flags = ["window"], got = "undefined|memory-error|crash"}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>, dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]> : tensor<7xf32>, dense<0.0> : tensor<1x4xf32>]]
} {
  func.func @f(%arg0: tensor<1x4xf32>, %arg1: tensor<7xf32>, %arg2: tensor<1x4xf32>) -> tensor<1x4xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0 + d1 * 2)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x4xf32>, tensor<7xf32>) outs(%arg2 : tensor<1x4xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x4xf32>
    return %0 : tensor<1x4xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
