module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder sign-extends true, and gives -1.0.",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.cast", "tosa.const"],
     types = ["i1", "to-f*|to-bf16"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
    %1 = tosa.cast %0 : (tensor<1xi1>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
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
