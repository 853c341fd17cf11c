module attributes {
  plumb.format = 1,
  plumb.cause = "A floor becomes a ceiling.",
  plumb.upstream = "https://example.com/issues/1",
  plumb.verdict = "wrong-result",
  plumb.step = "plant",
  plumb.inputs = [
    [dense<2.9528713> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.floor %arg0 : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(plant{fault=swap op=tosa.floor to=tosa.ceil})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
