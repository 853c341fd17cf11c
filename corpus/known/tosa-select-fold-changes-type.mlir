module attributes {
  plumb.format = 1,
  plumb.cause = "select folds to a side whose type is not the result's.",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.select"], types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize", site = "doesn't match function result type",
     ops = ["tosa.select"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<false> : tensor<1xi1>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi1>) -> tensor<?xf32> {
    %0 = tosa.select %arg1, %arg0, %arg0 : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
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
