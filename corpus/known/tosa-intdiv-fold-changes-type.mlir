module attributes {
  plumb.format = 1,
  plumb.cause = "0 / x and x / 1 fold to an operand whose type is not the result's.",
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
