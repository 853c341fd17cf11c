module attributes {
  plumb.format = 1,
  plumb.cause = "identity is replaced by an operand whose type is not the result's.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "unresolved materialization",
     ops = ["tosa.identity"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<-1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = tosa.identity %arg0 : (tensor<1xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
