module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of depthwise_conv2d takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named",
     ops = ["tosa.depthwise_conv2d"], types = ["unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>, dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<*xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.depthwise_conv2d %arg2, %arg1, %arg0, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
