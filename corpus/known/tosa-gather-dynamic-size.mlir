module attributes {
  plumb.format = 1,
  plumb.cause = "gather takes a dynamic size of its result from the wrong dimension of an operand.",
  plumb.inputs = [
    [dense<[[[1]], [[0]]]> : tensor<2x1x1xi32>, dense<0> : tensor<2x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x1x1xi32>, %arg1: tensor<2x1xi32>) -> tensor<2x1x?xi32> {
    %0 = tosa.gather %arg0, %arg1 : (tensor<?x1x1xi32>, tensor<2x1xi32>) -> tensor<2x1x?xi32>
    return %0 : tensor<2x1x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xi32>, dense<0> : tensor<2x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x2x1xi32>, %arg1: tensor<2x1xi32>) -> tensor<2x1x?xi32> {
    %0 = tosa.gather %arg0, %arg1 : (tensor<?x2x1xi32>, tensor<2x1xi32>) -> tensor<2x1x?xi32>
    return %0 : tensor<2x1x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
