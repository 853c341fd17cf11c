module attributes {
  plumb.format = 1,
  plumb.cause = "The slice-of-concat pattern reads a size of -1 as a number, and picks the wrong part.",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tosa.concat", "tosa.slice"],
     flags = ["negative-shape"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<0> : tensor<1xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<2xi32> {
    %0 = "tosa.const"() <{values = dense<18> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.concat %0, %arg0, %arg1 {axis = 0 : i32} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %3 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %4 = tosa.slice %1, %2, %3 : (tensor<3xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi32>
    return %4 : tensor<2xi32>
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
