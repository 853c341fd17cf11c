module attributes {
  plumb.format = 1,
  plumb.cause = "A conv_1d whose result is wider than its operands becomes an outer product with no cast.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/179883",
  plumb.catalogue = {actual = "'vector.outerproduct' op failed to verify that lhs operand and result have same element type", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.vectorize*",
     site = "'vector.outerproduct' op failed to verify", ops = ["linalg.conv_1d"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi8>, dense<2> : tensor<1xi8>, dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.conv_1d ins(%arg0, %arg1 : tensor<1xi8>, tensor<1xi8>) outs(%arg2 : tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.vectorize_children_and_apply_patterns %1#0 : (!transform.any_op) -> !transform.any_op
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
