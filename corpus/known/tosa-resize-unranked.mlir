module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of resize takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.resize"],
     types = ["dynamic", "unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[[[[1.0], [2.0]]]]> : tensor<1x1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x2x1xf32>) -> tensor<*xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[0, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
    return %3 : tensor<*xf32>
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
