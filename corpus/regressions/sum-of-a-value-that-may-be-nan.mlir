module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<0xFF800000> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
    %1 = tosa.clamp %0 {max_val = -1.000000e+00 : f32, min_val = -1.000000e+00 : f32} : (tensor<1xf32>) -> tensor<1xf32>
    %2 = tosa.reduce_sum %1 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
    return %2 : tensor<1xf32>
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
