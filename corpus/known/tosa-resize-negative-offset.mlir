module attributes {
  plumb.format = 1,
  plumb.cause = "Integer resize rounds a negative coordinate toward zero instead of down, which makes a weight negative.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/193821",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.resize"], types = ["int"],
     flags = ["BILINEAR", "negative-shape"], expected = "number", got = "number"}],
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[[[[1]], [[2]]]]> : tensor<1x2x1x1xi8>]]
} {
  func.func @f(%arg0: tensor<1x2x1x1xi8>) -> tensor<1x9x1x1xi32> {
    %0 = tosa.const_shape  {values = dense<[4, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[-4, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x2x1x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x1x1xi32>
    return %3 : tensor<1x9x1x1xi32>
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
