module attributes {
  plumb.format = 1,
  plumb.cause = "The transposed filter is made without its dynamic sizes.",
  plumb.catalogue = {actual = "'tensor.empty' op incorrect number of dynamic sizes, has N, expected N", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.transpose_conv2d",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.transpose_conv2d",
     site = "incorrect number of dynamic sizes"}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi32>, dense<-20> : tensor<1x1x1x1xi32>, dense<57> : tensor<1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x?xi32>, %arg2: tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<2> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x1xi32>, tensor<1x1x1x?xi32>) outs(%arg2 : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
    return %0 : tensor<1x1x1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.conv_2d_nhwc_fhwc">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.conv_2d_nhwc_fhwc">) -> (!transform.op<"linalg.conv_2d_nhwc_fhwc">, !transform.op<"linalg.conv_2d_nhwc_fhwc">, !transform.op<"linalg.conv_2d_nhwc_fhwc">)
      %2 = transform.structured.transpose_conv2d %1#0 : (!transform.op<"linalg.conv_2d_nhwc_fhwc">) -> !transform.any_op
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
