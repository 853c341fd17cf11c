module attributes {
  plumb.format = 1,
  plumb.cause = "A float x * 0 folds to 0, also for NaN and the infinities.",
  plumb.inputs = [
    [dense<0x7FC00000> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.mul %arg0, %0, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
