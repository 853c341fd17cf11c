module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of argmax takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.argmax"],
     types = ["unranked"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<*xi32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1xi32>) -> tensor<*xi32>
    return %0 : tensor<*xi32>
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
