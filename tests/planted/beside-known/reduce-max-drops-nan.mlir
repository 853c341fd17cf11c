// PLUMB_PLANT=tosa-to-linalg fault=swap op=arith.maximumf to=arith.maxnumf
// beside: tosa-min-max-finite-seed
// wrong-result: the maximum passes a NaN over.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[1.0, 0x7FC00000]> : tensor<2xf32>]]
} {
  func.func @f(%x: tensor<2xf32>) -> tensor<1xf32> {
    %0 = tosa.reduce_max %x {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))"
    }
  }
#-}
