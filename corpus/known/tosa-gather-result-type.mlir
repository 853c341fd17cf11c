module attributes {
  plumb.format = 1,
  plumb.cause = "gather passes its operands' dynamic sizes to a tensor.empty of the result's shape.",
  plumb.inputs = [
    [dense<0> : tensor<1x1xi32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x?xf32> {
    %0 = tosa.gather %arg1, %arg0 : (tensor<1x1x1xf32>, tensor<1x1xi32>) -> tensor<1x1x?xf32>
    return %0 : tensor<1x1x?xf32>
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
