module attributes {
  plumb.format = 1,
  plumb.cause = "An operand whose subscript falls as the loop rises is padded at its end.",
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.pad",
  plumb.match = [
    {kind = "invalid-ir|wrong-code", step = "transform.structured.pad",
     site = "unexpected result less than", ops = ["linalg.generic"], flags = ["window"]}],
  plumb.inputs = [
    [dense<4> : tensor<1x4xi32>]]
} {
  func.func @f(%arg0: tensor<1x4xi32>) -> tensor<1x4xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 3)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x4xi32>) outs(%arg0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x4xi32>
    return %0 : tensor<1x4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.interchange %0 iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %1 pad_to_multiple_of [6, 4] {padding_dimensions = [0, 1], padding_values = [1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
