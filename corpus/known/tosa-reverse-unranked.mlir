module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of reverse takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.reverse"],
     types = ["unranked"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1xf32> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<*xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
