module attributes {
  plumb.format = 1,
  plumb.cause = "transpose is replaced by a linalg.transpose whose type follows the operand's, not the result's.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg-named", site = "unresolved materialization",
     ops = ["tosa.transpose"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>) -> tensor<?x1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<1x2xf32>) -> tensor<?x1xf32>
    return %0 : tensor<?x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
