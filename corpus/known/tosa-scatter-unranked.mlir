module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of scatter takes an unranked type for a ranked one.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/178188",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-scf", ops = ["tosa.scatter"],
     types = ["unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<0> : tensor<1x1xi32>, dense<3.0> : tensor<1x1x1xf32>, dense<3.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<*xf32>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
    %0 = tosa.scatter %arg2, %arg0, %arg1 : (tensor<1x1x1xf32>, tensor<1x1xi32>, tensor<*xf32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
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
