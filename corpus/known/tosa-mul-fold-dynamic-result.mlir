module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of mul builds a constant of the result type even if that is not static.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/212073",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold", ops = ["tosa.mul", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape", ops = ["tosa.mul", "tosa.const"],
     types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %1, %0, %2 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<?xf32>
    return %3 : tensor<?xf32>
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
