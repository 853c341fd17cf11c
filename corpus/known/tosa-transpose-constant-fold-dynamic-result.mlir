module attributes {
  plumb.format = 1,
  plumb.cause = "The constant folding of a transpose builds a constant of the result type even if that is not static.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-layerwise-constant-fold",
     ops = ["tosa.transpose", "tosa.const"], types = ["dynamic"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-layerwise-constant-fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<*xi32> {
    %0 = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x2xi32>) -> tensor<*xi32>
    return %1 : tensor<*xi32>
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
  plumb.step = "tosa-layerwise-constant-fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<2x1x?xi8> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1x2x1xi8>}> : () -> tensor<1x2x1xi8>
    %1 = tosa.transpose %0 {perms = array<i32: 1, 2, 0>} : (tensor<1x2x1xi8>) -> tensor<2x1x?xi8>
    return %1 : tensor<2x1x?xi8>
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
