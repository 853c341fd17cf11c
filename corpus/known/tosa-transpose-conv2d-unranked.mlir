module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of transpose_conv2d takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-optional-decompositions",
     ops = ["tosa.transpose_conv2d"], types = ["unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-optional-decompositions",
  plumb.inputs = [
    [dense<[[[[1.0]], [[2.0]]]]> : tensor<1x2x1x1xf32>, dense<1.0> : tensor<1xf32>, dense<[[[[1.0], [2.0], [3.0]], [[4.0], [5.0], [6.0]], [[7.0], [8.0], [9.0]]]]> : tensor<1x3x3x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x3x3x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.transpose_conv2d %arg0, %arg2, %arg1, %0, %1 {acc_type = f32, local_bound = true, out_pad = array<i64: -1, -2, -2, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
    return %2 : tensor<1x1x1x1xf32>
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
