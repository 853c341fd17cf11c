module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of slice takes an unranked operand for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.slice"],
     types = ["unranked"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.inputs = [
    [dense<-1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<*xi32>) -> tensor<1xi32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<*xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
    return %2 : tensor<1xi32>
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
