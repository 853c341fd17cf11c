// PLUMB_PLANT=one-shot-bufferize fault=hang op=arith.addf
// beside: bufferize-value-bounds-explodes
// hang: one addition is enough, with no chain and no tiling.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<2.0> : tensor<1x1xf32>]]
} {
  func.func @f(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %0 = tosa.add %x, %y : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),one-shot-bufferize{bufferize-function-boundaries})"
    }
  }
#-}
