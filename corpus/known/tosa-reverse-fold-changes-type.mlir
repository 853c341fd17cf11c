module attributes {
  plumb.format = 1,
  plumb.cause = "A reverse that does nothing folds to a value whose type is not the result's.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188188",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.reverse"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>) -> tensor<?x1xf32> {
    %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<1x1xf32>) -> tensor<?x1xf32>
    return %0 : tensor<?x1xf32>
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
