module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of cast builds a constant of the result type even if that is not static.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188188",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold", ops = ["tosa.cast", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape", ops = ["tosa.cast", "tosa.const"],
     types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xi16> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.cast %0 : (tensor<1xi32>) -> tensor<?xi16>
    return %1 : tensor<?xi16>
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
  plumb.verdict = "crash",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.cast %0 : (tensor<1xi32>) -> tensor<*xi32>
    %2 = tosa.reduce_sum %1 {axis = 0 : i32} : (tensor<*xi32>) -> tensor<1xi32>
    return %2 : tensor<1xi32>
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
