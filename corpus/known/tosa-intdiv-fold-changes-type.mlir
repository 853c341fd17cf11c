module attributes {
  plumb.format = 1,
  plumb.cause = "x / 1 folds to x, and 0 / x to the zero, even if the result has another type.",
  plumb.match = [
    {kind = "invalid-ir", step = "fold",
     site = ["type of return operand", "'tosa.const' op failed to verify"],
     ops = ["tosa.intdiv", "tosa.const"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.intdiv %arg0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
    return %1 : tensor<?xi32>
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
    [dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.intdiv %0, %arg0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
    return %1 : tensor<?xi32>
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
