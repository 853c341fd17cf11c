module attributes {
  plumb.format = 1,
  plumb.cause = "rfft2d types its inits after the input, and its results after the op.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "to match type of corresponding result",
     ops = ["tosa.rfft2d"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>) -> tensor<1x1x?xf32> {
    %output_real, %output_imag = tosa.rfft2d %arg0 {local_bound = true} : (tensor<1x1x1xf32>) -> (tensor<1x1x?xf32>, tensor<1x1x1xf32>)
    return %output_real : tensor<1x1x?xf32>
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
