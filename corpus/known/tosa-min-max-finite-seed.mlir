module attributes {
  plumb.format = 1,
  plumb.cause = "reduce_max and reduce_min start from the extreme finite value, not from an infinity.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/222140",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.reduce_max"], expected = "-inf",
     got = "-max"},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.reduce_min"], expected = "+inf",
     got = "+max"}],
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<0xFF800000> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>) -> tensor<1xf32> {
    %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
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
