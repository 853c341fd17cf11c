module attributes {
  plumb.format = 1,
  plumb.cause = "argmax passes the input's dynamic sizes to a tensor.empty of the result's shape.",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x?xf32>) -> tensor<1xi32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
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
