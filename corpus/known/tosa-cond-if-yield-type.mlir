module attributes {
  plumb.format = 1,
  plumb.cause = "A yielded type that is only compatible with the result type is passed to scf.if without a cast.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1> : tensor<1x1x1xi32>, dense<1> : tensor<1x1x1xi32>, dense<true> : tensor<i1>]]
} {
  func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<i1>) -> tensor<1x1x1xi32> {
    %0 = tosa.cond_if %arg2 (%arg3 = %arg0, %arg4 = %arg1) : tensor<i1> (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    ^bb0(%arg3: tensor<1x1x1xi32>, %arg4: tensor<1x1x1xi32>):
      tosa.yield %arg3 : tensor<1x1x1xi32>
    } else {
    ^bb0(%arg3: tensor<?x?x?xi32>, %arg4: tensor<?x?x?xi32>):
      %1 = tosa.add %arg4, %arg3 : (tensor<?x?x?xi32>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
      tosa.yield %1 : tensor<?x?x?xi32>
    }
    return %0 : tensor<1x1x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<[[[[1.0], [2.0], [3.0]]], [[[4.0], [5.0], [6.0]]]]> : tensor<2x1x3x1xf32>, dense<true> : tensor<i1>, dense<[[[[1.0], [2.0], [3.0]]], [[[4.0], [5.0], [6.0]]]]> : tensor<2x1x3x1xf32>]]
} {
  func.func @f(%arg0: tensor<2x1x3x1xf32>, %arg1: tensor<i1>, %arg2: tensor<2x1x3x1xf32>) -> tensor<2x1x3x1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<i1> (tensor<2x1x3x1xf32>, tensor<2x1x3x1xf32>) -> tensor<2x1x3x1xf32> {
    ^bb0(%arg3: tensor<2x1x3x1xf32>, %arg4: tensor<2x1x3x1xf32>):
      tosa.yield %arg3 : tensor<2x1x3x1xf32>
    } else {
    ^bb0(%arg3: tensor<2x?x3x?xf32>, %arg4: tensor<2x?x3x?xf32>):
      %1 = tosa.maximum %arg4, %arg3 : (tensor<2x?x3x?xf32>, tensor<2x?x3x?xf32>) -> tensor<2x?x3x?xf32>
      tosa.yield %1 : tensor<2x?x3x?xf32>
    }
    return %0 : tensor<2x1x3x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
