module attributes {
  plumb.format = 1,
  plumb.cause = "max_pool2d starts from the lowest finite value, not from -inf.",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg-named", ops = ["tosa.max_pool2d"],
     expected = "-inf", got = "-max"}],
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<0xFF800000> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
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
