module attributes {
  plumb.format = 1,
  plumb.cause = "With a dynamic low padding, a vector of the whole result is written in bounds at that offset.",
  plumb.catalogue = {actual = "an access past the end of a buffer", expected = "a defined result", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.chance,
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "transform.structured.vectorize*|transform.apply_patterns.linalg.pad_vectorization",
     ops = ["tensor.pad"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, 1 : i32, 1 : index]]
} {
  func.func @f(%arg0: tensor<1x?xi32>, %arg1: i32, %arg2: index) -> tensor<1x2xi32> {
    %padded = tensor.pad %arg0 low[0, %arg2] high[0, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg1 : i32
    } : tensor<1x?xi32> to tensor<1x2xi32>
    return %padded : tensor<1x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.vectorize_children_and_apply_patterns %1#0 {vectorize_padding} : (!transform.any_op) -> !transform.any_op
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
