module attributes {
  plumb.format = 1,
  plumb.cause = "The patterns for a slice of a concat or of a pad read a size of -1, which means the rest, as a number.",
  plumb.catalogue = {actual = "18", expected = "0", input = "ordinary", pipeline = "tosa-to-linalg-pipeline", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tosa.concat", "tosa.slice"],
     flags = ["negative-shape"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "PadSliceOptimization takes a slice size of -1, which means the rest, for a number.",
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tosa.pad", "tosa.slice"],
     flags = ["negative-shape"]}],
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
