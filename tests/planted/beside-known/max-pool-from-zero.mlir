// PLUMB_PLANT=max-pool-from-zero
// beside: tosa-min-max-finite-seed
// wrong-result: the maximum starts from 0.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[[[[-2.0], [-3.0]]]]> : tensor<1x1x2x1xf32>]]
} {
  func.func @f(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))"
    }
  }
#-}
