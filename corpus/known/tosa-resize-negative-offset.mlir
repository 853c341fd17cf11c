module attributes {
  plumb.format = 1,
  plumb.cause = "resize rounds a negative coordinate toward zero instead of down, which puts a weight outside 0 to 1.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/184799",
  plumb.catalogue = {actual = "1", expected = "4", input = "ordinary", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.resize"], types = ["int"],
     flags = ["BILINEAR", "negative-shape"], expected = "number", got = "number"}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "Float resize takes a truncated remainder for a negative coordinate, so one weight exceeds 1, and a large value overflows.",
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.resize"], types = ["float"],
     flags = ["BILINEAR", "negative-shape"], got = "nan|+inf|-inf"}],
  plumb.inputs = [
    [dense<[[[[1.0], [1.0]], [[3.4028235e+38], [1.0]]]]> : tensor<1x2x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x7x8x1xf32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<[-2, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[4, 1, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %3 = tosa.resize %arg0, %2, %1, %0 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x7x8x1xf32>
    return %3 : tensor<1x7x8x1xf32>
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
