module attributes {
  plumb.format = 1,
  plumb.cause = "A float x * 0 folds to 0, also for NaN and the infinities.",
  plumb.catalogue = {actual = "0.0", expected = "nan", input = "special-value", pipeline = "tosa-to-linalg-pipeline", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.mul", "tosa.const"], expected = "nan",
     got = "number"},
    {kind = "zero-sign", step = "fold", ops = ["tosa.mul", "tosa.const"]},
    {kind = "wrong-code", step = "tosa-optional-decompositions",
     ops = ["tosa.depthwise_conv2d", "tosa.const"], expected = "nan", got = "number"}],
  plumb.inputs = [
    [dense<0x7FC00000> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.mul %arg0, %0, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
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
    [dense<0x7FC00000> : tensor<1x1x1x1xf32>, dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = tosa.depthwise_conv2d %arg0, %0, %arg1, %1, %2 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
    return %3 : tensor<1x1x1x1xf32>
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
