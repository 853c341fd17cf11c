module attributes {
  plumb.format = 1,
  plumb.cause = "The result is expanded again without its dynamic sizes.",
  plumb.catalogue = {actual = "'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (N) but found N inputs instead", expected = "valid IR", input = "exotic", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "simplify-depthwise-conv",
  plumb.match = [
    {kind = "invalid-ir", step = "simplify-depthwise-conv",
     site = "expected number of static shape dims"}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi32>, dense<9> : tensor<1x1x1x1xi32>, 1 : i32, dense<1> : tensor<1x1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: i32, %arg3: tensor<1x1x1x?x?xi32>) -> tensor<1x1x1x?x?xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>, i32, i32) outs(%arg3 : tensor<1x1x1x?x?xi32>) -> tensor<1x1x1x?x?xi32>
    return %0 : tensor<1x1x1x?x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(simplify-depthwise-conv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "simplify-depthwise-conv",
  plumb.chance,
  plumb.match = [
    {flags = ["permuted", "window"], kind = "crash", ops = ["linalg.depthwise_conv_2d_nhwc_hwcm"], site = ["SIGSEGV"], step = "simplify-depthwise-conv", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi32>, dense<2> : tensor<1x1x1x1xi32>, dense<0> : tensor<1x1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x1x1x1x?xi32>) -> tensor<1x1x1x1x?xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg2 : tensor<1x1x1x1x?xi32>) -> tensor<1x1x1x1x?xi32>
    return %0 : tensor<1x1x1x1x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(simplify-depthwise-conv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "simplify-depthwise-conv",
  plumb.chance,
  plumb.match = [
    {flags = ["permuted", "window"], kind = "crash", ops = ["linalg.depthwise_conv_2d_nhwc_hwcm"], site = ["mlir::Operation::fold"], step = "simplify-depthwise-conv", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[[1, 2]]]]> : tensor<1x1x1x2xi32>, dense<[[[[1], [2]]]]> : tensor<1x1x2x1xi32>, dense<[[[[[1], [2]]]]]> : tensor<1x1x1x2x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x2xi32>, %arg1: tensor<1x1x2x1xi32>, %arg2: tensor<1x1x1x2x?xi32>) -> tensor<1x1x1x2x?xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x1x2xi32>, tensor<1x1x2x1xi32>) outs(%arg2 : tensor<1x1x1x2x?xi32>) -> tensor<1x1x1x2x?xi32>
    return %0 : tensor<1x1x1x2x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(simplify-depthwise-conv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "simplify-depthwise-conv",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "simplify-depthwise-conv", site = ["SIGSEGV", "mlir::Operation::fold"], ops = ["linalg.depthwise_conv_2d_nhwc_hwcm_q"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<14> : tensor<1x1x1x1xi32>, dense<47> : tensor<1x1x1x1xi32>, -7 : i32, 1 : i32, dense<1> : tensor<1x1x1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<1x1x1x1x?xi32>) -> tensor<1x1x1x1x?xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>, i32, i32) outs(%arg4 : tensor<1x1x1x1x?xi32>) -> tensor<1x1x1x1x?xi32>
    return %0 : tensor<1x1x1x1x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(simplify-depthwise-conv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
