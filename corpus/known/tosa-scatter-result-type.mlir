module attributes {
  plumb.format = 1,
  plumb.cause = "scatter is replaced by a loop whose type is the input's, not the result's.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-scf", site = "unresolved materialization",
     ops = ["tosa.scatter"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<2> : tensor<1x1x1xi32>, dense<0> : tensor<1x1xi32>, dense<3> : tensor<1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1x1xi32>) -> tensor<1x1x?xi32> {
    %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x1x1xi32>, tensor<1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x?xi32>
    return %0 : tensor<1x1x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
