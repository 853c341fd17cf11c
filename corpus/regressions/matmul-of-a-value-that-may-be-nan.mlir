module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<-3.4028235e+38> : tensor<1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>, dense<0.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = tosa.matmul %1, %arg2, %2, %2 : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
    return %3 : tensor<1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
