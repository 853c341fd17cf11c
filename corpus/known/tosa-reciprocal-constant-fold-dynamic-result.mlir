module attributes {
  plumb.format = 1,
  plumb.cause = "The pass puts a constant of the operand's static type in place of a dynamic result.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-layerwise-constant-fold",
  plumb.match = [
    {kind = "invalid-ir", ops = ["tosa.const", "tosa.reciprocal"], site = ["type of return operand N (T) doesn't match function result type (T)"], step = "tosa-layerwise-constant-fold", types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %1 = tosa.reciprocal %0 : (tensor<2xf32>) -> tensor<?xf32>
    return %1 : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
