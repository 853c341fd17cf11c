module attributes {
  plumb.format = 1,
  plumb.cause = "The result gets another type.",
  plumb.verdict = "invalid-ir",
  plumb.step = "plant",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.tanh %arg0 : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(plant{fault=retype op=tosa.tanh})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
