module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic size that is no valid affine symbol is used as a loop bound.",
  plumb.inputs = [
    [dense<[[[1.0]], [[2.0]]]> : tensor<2x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<2x1x1xf32>, %arg1: tensor<?x?x1xf32>) -> tensor<2x1x1xf32> {
    %0 = tosa.add %arg0, %arg1 : (tensor<2x1x1xf32>, tensor<?x?x1xf32>) -> tensor<2x1x1xf32>
    return %0 : tensor<2x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),linalg-fold-unit-extent-dims,one-shot-bufferize,func.func(convert-linalg-to-affine-loops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
