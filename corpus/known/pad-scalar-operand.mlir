module attributes {
  plumb.format = 1,
  plumb.cause = "Padding takes the type of a scalar operand for a shaped one.",
  plumb.catalogue = {actual = "SmallVector unable to grow. Requested capacity (N) is larger than maximum value for size type (N)", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.structured.pad",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "transform.structured.pad", ops = ["linalg.generic"],
     flags = ["scalar-operand"]}],
  plumb.inputs = [
    [1.0 : f32, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: f32, %arg1: tensor<1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : f32) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [3] {nofold_flags = [1, 1], padding_dimensions = [0], padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
