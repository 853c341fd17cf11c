module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder converts a float to a 1-bit integer, and does not compare it with zero.",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.cast", "tosa.const"],
     types = ["float", "to-i1"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi1> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.cast %0 : (tensor<1xf32>) -> tensor<1xi1>
    return %1 : tensor<1xi1>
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
