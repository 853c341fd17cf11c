module attributes {
  plumb.format = 1,
  plumb.cause = "SliceDynamicSizeCanonicalization takes an unranked result for a ranked one.",
  plumb.match = [
    {kind = "crash|hang", step = "canonicalize", ops = ["tosa.slice"], types = ["unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<1xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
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
