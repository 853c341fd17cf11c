module attributes {
  plumb.format = 1,
  plumb.cause = "gather chooses the dynamic sizes of its result from its operands' types, not from the result's.",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.gather"], types = ["dynamic"],
     got = "undefined|shape"},
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.gather"],
     types = ["dynamic"]}],
  plumb.verdict = "memory-error",
  plumb.step = "tosa-to-linalg",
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
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<0> : tensor<1x1xi32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x?xf32> {
    %0 = tosa.gather %arg1, %arg0 : (tensor<1x1x1xf32>, tensor<1x1xi32>) -> tensor<1x1x?xf32>
    return %0 : tensor<1x1x?xf32>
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
