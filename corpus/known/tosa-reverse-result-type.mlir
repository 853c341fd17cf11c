module attributes {
  plumb.format = 1,
  plumb.cause = "reverse types its init after the input, and its result after the op.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "to match type of corresponding result",
     ops = ["tosa.reverse"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<?xi32>) -> tensor<1xi32> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<?xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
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
