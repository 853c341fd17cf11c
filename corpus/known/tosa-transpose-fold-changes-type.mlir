module attributes {
  plumb.format = 1,
  plumb.cause = "An identity transpose folds to an operand whose type is not the result's.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188188",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.transpose"], types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize", ops = ["tosa.transpose", "tosa.transpose"],
     types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<?xf32>) -> tensor<1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<?xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
