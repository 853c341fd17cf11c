module attributes {
  plumb.format = 1,
  plumb.cause = "abs(abs(x)) folds to a value whose type is not the result's.",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.abs", "tosa.abs"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.abs %arg0 : (tensor<1xf32>) -> tensor<?xf32>
    %1 = tosa.abs %0 : (tensor<?xf32>) -> tensor<1xf32>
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
