module attributes {
  plumb.format = 1,
  plumb.cause = "The strided decomposition pads the kernel with zeros, which turn a NaN or an infinity into NaN in outputs that it does not feed.",
  plumb.catalogue = {actual = "nan", expected = "0.99999964 to 1.0000004", input = "special-value", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-optional-decompositions",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-optional-decompositions", ops = ["tosa.transpose_conv2d"],
     got = "nan"}],
  plumb.inputs = [
    [dense<[[[[0x7FC00000]], [[1.0]]]]> : tensor<1x2x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x1x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x3x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x2x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x1x1xf32>
    return %2 : tensor<1x3x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-optional-decompositions",
  plumb.inputs = [
    [dense<[[[[7.1492906e+20, 1.0]]]]> : tensor<1x1x1x2xf32>, dense<[[[[1.0, 1.0]]], [[[2.0007708e+25, 1.0]]]]> : tensor<2x1x1x2xf32>, dense<1.0> : tensor<1xf32>, dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x2xf32>, %arg1: tensor<2x1x1x2xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1x1x1x2xf32>, %arg4: tensor<1xf32>) -> tensor<1x1x2x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xf32>, tensor<2x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x2xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %5 = tosa.transpose_conv2d %2, %arg3, %arg4, %3, %4 {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 2>} : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>
    return %5 : tensor<1x1x2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-optional-decompositions",
  plumb.inputs = [
    [dense<[[[[1.0]], [[1.0]]], [[[1.0]], [[-1.4666295e+27]]]]> : tensor<2x2x1x1xf32>, dense<1.0> : tensor<1xf32>, dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<-1.0> : tensor<1xf32>, dense<1.0> : tensor<1x1x1x1xf32>, dense<[[[[-1.1766386e+37]], [[0.0]]]]> : tensor<1x2x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<2x2x1x1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x1x1x2xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1x1x1x1xf32>, %arg5: tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xi1> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.transpose_conv2d %arg5, %arg0, %arg1, %0, %1 {acc_type = f32, local_bound = true, out_pad = array<i64: -1, -1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x1x1xf32>, tensor<2x2x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x2xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %5 = tosa.transpose_conv2d %2, %arg2, %arg3, %3, %4 {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 3, 1>} : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
    %6 = tosa.greater %arg4, %5 : (tensor<1x1x1x1xf32>, tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xi1>
    return %6 : tensor<1x2x1x1xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions),func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
