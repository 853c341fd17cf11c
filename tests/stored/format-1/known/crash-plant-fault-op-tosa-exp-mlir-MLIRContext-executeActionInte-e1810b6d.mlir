module attributes {
  plumb.format = 1,
  plumb.cause = "plant: crash on tosa.exp",
  plumb.verdict = "crash",
  plumb.step = "plant",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.exp %arg0 : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(plant{fault=crash op=tosa.exp})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
