module attributes {
  plumb.format = 1,
  plumb.cause = "PadSliceOptimization takes a slice size of -1, which means the rest, for a number.",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tosa.pad", "tosa.slice"],
     flags = ["negative-shape"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<-1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.const_shape  {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.pad %arg0, %1, %0 : (tensor<1xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<2xf32>
    %3 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %4 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %5 = tosa.slice %2, %3, %4 : (tensor<2xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xf32>
    return %5 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
