module attributes {
  plumb.format = 1,
  plumb.cause = "The constant folder puts the -1 of the new shape into the constant's type.",
  plumb.catalogue = {actual = "1", expected = "3", input = "ordinary", pipeline = "tosa-to-linalg-pipeline", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "crash", step = "sccp", site = ["out of memory", "DenseElementsAttr"],
     ops = ["tosa.reshape", "tosa.const"],
     flags = ["negative-shape"]},
    {kind = "crash|hang|invalid-ir|wrong-code", step = "fold",
     ops = ["tosa.reshape", "tosa.const"], flags = ["negative-shape"]},
    {kind = "crash|invalid-ir|wrong-code", step = "tosa-to-arith|tosa-layerwise-constant-fold",
     ops = ["tosa.reshape", "tosa.const"], flags = ["negative-shape"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1x1xi32> {
    %0 = "tosa.const"() <{values = dense<[[1], [2]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
    %1 = tosa.const_shape  {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.reshape %0, %1 : (tensor<2x1xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
    %3 = tosa.reduce_sum %2 {axis = 1 : i32} : (tensor<1x2xi32>) -> tensor<1x1xi32>
    return %3 : tensor<1x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<2xi32> {
    %0 = "tosa.const"() <{values = dense<[[1], [2]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.reshape %0, %1 : (tensor<2x1xi32>, !tosa.shape<1>) -> tensor<2xi32>
    return %2 : tensor<2xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<2xi32> {
    %0 = "tosa.const"() <{values = dense<[[-32, 64]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.reshape %0, %1 : (tensor<1x2xi32>, !tosa.shape<1>) -> tensor<2xi32>
    return %2 : tensor<2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-arith))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
