module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of reciprocal builds a constant of the result type even if that is not static.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold", ops = ["tosa.reciprocal", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape",
     ops = ["tosa.reciprocal", "tosa.const"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<-5.000000e-01> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.reciprocal %0 : (tensor<1xf32>) -> tensor<?xf32>
    return %1 : tensor<?xf32>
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
