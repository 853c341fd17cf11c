module attributes {
  plumb.format = 1,
  plumb.cause = "ConvertToStaticExpandShape crashes on an expand_shape whose dynamic sizes are given as constants.",
  plumb.verdict = "crash",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<3> : tensor<1xi8>, dense<-1> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>) -> tensor<1x1x1xi8> {
    %0 = tosa.logical_left_shift %arg1, %arg0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
    %1 = tosa.const_shape  {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
    %2 = tosa.reshape %0, %1 : (tensor<?xi8>, !tosa.shape<3>) -> tensor<?x?x1xi8>
    %3 = tosa.clamp %2 {max_val = -43 : i8, min_val = -46 : i8} : (tensor<?x?x1xi8>) -> tensor<1x1x1xi8>
    return %3 : tensor<1x1x1xi8>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor),linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
