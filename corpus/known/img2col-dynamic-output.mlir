module attributes {
  plumb.format = 1,
  plumb.cause = "Only the shapes of the input and the filter are checked to be static.",
  plumb.catalogue = {actual = "'tensor.empty' op incorrect number of dynamic sizes, has N, expected N", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.convert_conv2d_to_img2col",
  plumb.match = [
    {flags = ["window"], kind = "invalid-ir", ops = ["linalg.conv_2d_nchw_fchw"], site = ["'tensor.empty' op incorrect number of dynamic sizes, has N, expected N"], step = "transform.structured.convert_conv2d_to_img2col", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<0> : tensor<1x1x1x1xi32>, dense<0> : tensor<1x1x1x1xi32>, dense<1> : tensor<1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x?x1xi32>, %arg2: tensor<1x1x1x1xi32>) -> tensor<1x1x?x1xi32> {
    %0 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg2, %arg0 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg1 : tensor<1x1x?x1xi32>) -> tensor<1x1x?x1xi32>
    return %0 : tensor<1x1x?x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.conv_2d_nchw_fchw">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.conv_2d_nchw_fchw">) -> (!transform.op<"linalg.conv_2d_nchw_fchw">, !transform.op<"linalg.conv_2d_nchw_fchw">, !transform.op<"linalg.conv_2d_nchw_fchw">)
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %1#0 : (!transform.op<"linalg.conv_2d_nchw_fchw">) -> (!transform.any_op, !transform.any_op)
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.convert_conv2d_to_img2col",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.convert_conv2d_to_img2col", site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["linalg.conv_2d_nhwc_*"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<0> : tensor<1x1x1x1xi32>, dense<-1> : tensor<1x1x1x1xi32>, dense<0> : tensor<1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x?x1x1xi32>) -> tensor<1x?x1x1xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg2 : tensor<1x?x1x1xi32>) -> tensor<1x?x1x1xi32>
    return %0 : tensor<1x?x1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.conv_2d_nhwc_fhwc">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.conv_2d_nhwc_fhwc">) -> (!transform.op<"linalg.conv_2d_nhwc_fhwc">, !transform.op<"linalg.conv_2d_nhwc_fhwc">, !transform.op<"linalg.conv_2d_nhwc_fhwc">)
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %1#0 : (!transform.op<"linalg.conv_2d_nhwc_fhwc">) -> (!transform.any_op, !transform.any_op)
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.convert_conv2d_to_img2col",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.convert_conv2d_to_img2col", site = "of collapsed type to be static value", ops = ["linalg.conv_2d_*"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi32>, dense<1> : tensor<1x1x1x1xi32>, dense<1> : tensor<1x1x1x1xi32>, dense<13> : tensor<1x1x1x1xi32>, dense<1> : tensor<1x1x1x1xi32>, dense<0> : tensor<1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x1x1x1xi32>, %arg3: tensor<1x1x1x1xi32>, %arg4: tensor<1x1x1x?xi32>, %arg5: tensor<1x1x1x1xi32>) -> (tensor<1x1x1x1xi32>, tensor<1x1x1x?xi32>) {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg5 : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
    %1 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg3 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg4 : tensor<1x1x1x?xi32>) -> tensor<1x1x1x?xi32>
    return %0, %1 : tensor<1x1x1x1xi32>, tensor<1x1x1x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.conv_2d_nhwc_hwcf">
      %1:5 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.conv_2d_nhwc_hwcf">) -> (!transform.op<"linalg.conv_2d_nhwc_hwcf">, !transform.op<"linalg.conv_2d_nhwc_hwcf">, !transform.op<"linalg.conv_2d_nhwc_hwcf">, !transform.op<"linalg.conv_2d_nhwc_hwcf">, !transform.op<"linalg.conv_2d_nhwc_hwcf">)
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %1#1 : (!transform.op<"linalg.conv_2d_nhwc_hwcf">) -> (!transform.any_op, !transform.any_op)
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "transform.structured.convert_conv2d_to_img2col",
  plumb.chance,
  plumb.match = [
    {flags = ["window"], kind = "crash", ops = ["linalg.conv_2d_*"], site = ["SIGSEGV"], step = "transform.structured.convert_conv2d_to_img2col", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi32>, dense<1> : tensor<1x1x1x1xi32>, dense<[[[[1], [2]]]]> : tensor<1x1x2x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x?x2x1xi32>) -> tensor<1x?x2x1xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg2 : tensor<1x?x2x1xi32>) -> tensor<1x?x2x1xi32>
    return %0 : tensor<1x?x2x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.conv_2d_nhwc_fhwc">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.conv_2d_nhwc_fhwc">) -> (!transform.op<"linalg.conv_2d_nhwc_fhwc">, !transform.op<"linalg.conv_2d_nhwc_fhwc">, !transform.op<"linalg.conv_2d_nhwc_fhwc">)
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %1#0 : (!transform.op<"linalg.conv_2d_nhwc_fhwc">) -> (!transform.any_op, !transform.any_op)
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "transform.structured.convert_conv2d_to_img2col",
  plumb.chance,
  plumb.match = [
    {flags = ["permuted", "window"], kind = "crash", ops = ["linalg.depthwise_conv_2d_nhwc_hwc"], site = ["SIGSEGV"], step = "transform.structured.convert_conv2d_to_img2col", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>, dense<0.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x?x1x1xf32>) -> tensor<1x?x1x1xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x1xf32>, tensor<1x1x1xf32>) outs(%arg2 : tensor<1x?x1x1xf32>) -> tensor<1x?x1x1xf32>
    return %0 : tensor<1x?x1x1xf32>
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
