module attributes {
  plumb.format = 1,
  plumb.cause = "The rewrite of a depthwise convolution takes its batch for 1.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/225252",
  plumb.catalogue = {actual = "'linalg.batch_matvec' op inferred input/output operand #N has shape's dimension #N to be N, but found N", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.convert_conv2d_to_img2col",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.convert_conv2d_to_img2col", site = "linalg.batch_matvec", ops = ["linalg.depthwise_conv_2d_nhwc_hwc"]}],
  plumb.inputs = [
    [dense<[[[[1]]], [[[7]]]]> : tensor<2x1x1x1xi32>, dense<[[[[1]]], [[[2]]]]> : tensor<2x1x1x1xi32>, dense<1> : tensor<1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<2x1x1x1xi32>, %arg1: tensor<2x1x1x1xi32>, %arg2: tensor<1x1x1xi32>) -> tensor<2x1x1x1xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg2 : tensor<2x1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg1 : tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32>
    return %0 : tensor<2x1x1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.depthwise_conv_2d_nhwc_hwc">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.depthwise_conv_2d_nhwc_hwc">) -> (!transform.op<"linalg.depthwise_conv_2d_nhwc_hwc">, !transform.op<"linalg.depthwise_conv_2d_nhwc_hwc">, !transform.op<"linalg.depthwise_conv_2d_nhwc_hwc">)
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %1#0 : (!transform.op<"linalg.depthwise_conv_2d_nhwc_hwc">) -> (!transform.any_op, !transform.any_op)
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
