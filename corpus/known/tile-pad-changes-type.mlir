module attributes {
  plumb.format = 1,
  plumb.cause = "The tiled pad has a static size where the pad had a dynamic one.",
  plumb.catalogue = {actual = "type of return operand N (T) doesn't match function result type (T)", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.tile_using_for",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.tile_using_for", ops = ["tensor.pad"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [0 : index, dense<1> : tensor<1x1xi32>, 0 : i32]]
} {
  func.func @f(%arg0: index, %arg1: tensor<1x1xi32>, %arg2: i32) -> tensor<3x?xi32> {
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %arg1 low[%c2, %c2] high[%arg0, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg2 : i32
    } : tensor<1x1xi32> to tensor<3x?xi32>
    return %padded : tensor<3x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.pad">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"tensor.pad">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.pad">, !transform.op<"tensor.pad">)
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %1#0 tile_sizes [2] : (!transform.op<"tensor.pad">) -> (!transform.any_op, !transform.any_op)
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
