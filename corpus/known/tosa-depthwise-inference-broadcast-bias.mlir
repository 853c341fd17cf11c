module attributes {
  plumb.format = 1,
  plumb.cause = "Shape inference takes the number of output channels from a bias of one element, which broadcasts.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/177739",
  plumb.catalogue = {actual = "'tosa.abs' op requires the same shape for all operands and results", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "merged, for a part", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-infer-shapes",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-infer-shapes",
     ops = ["tosa.depthwise_conv2d|tosa.conv2d|tosa.conv3d|tosa.transpose_conv2d"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[[2.5, -2.0]]]]> : tensor<1x1x1x2xf32>, dense<2.5> : tensor<1xf32>, dense<-2.5> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x?xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<1x1x1x2xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.depthwise_conv2d %arg2, %arg0, %arg1, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    %3 = tosa.abs %2 : (tensor<1x1x1x?xf32>) -> tensor<1x1x1x2xf32>
    return %3 : tensor<1x1x1x2xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-infer-shapes",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<[[[[1.0]]], [[[2.0]]]]> : tensor<2x1x1x1xf32>, dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<?x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x2xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    %3 = tosa.clamp %2 {max_val = -1.000000e+00 : f32, min_val = -1.000000e+00 : f32} : (tensor<1x1x1x?xf32>) -> tensor<1x1x1x2xf32>
    return %3 : tensor<1x1x1x2xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
