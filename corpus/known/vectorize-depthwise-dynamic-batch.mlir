module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic batch size of the output is used as a vector's size.",
  plumb.catalogue = {actual = "'vector.extract_strided_slice' op expected offsets dimension N to be confined to [N)", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.match = [
    {flags = ["permuted", "window"], kind = "invalid-ir", ops = ["linalg.depthwise_conv_1d_nwc_wc"], site = ["'vector.extract_strided_slice' op expected offsets dimension N to be confined to [N)"], step = "transform.structured.vectorize_children_and_apply_patterns", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>, dense<[[1.0], [2.0]]> : tensor<2x1xf32>, dense<0.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x1xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<?x1x1xf32>) -> tensor<?x1x1xf32> {
    %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<1x2x1xf32>, tensor<2x1xf32>) outs(%arg2 : tensor<?x1x1xf32>) -> tensor<?x1x1xf32>
    return %0 : tensor<?x1x1xf32>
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
