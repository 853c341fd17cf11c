module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of pad takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.pad"],
     types = ["unranked"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.pad %arg0, %1, %0 : (tensor<1xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
