module attributes {
  plumb.format = 1,
  plumb.cause = "The condition is extracted with no indices, although any shape of one element is allowed.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<[[[[2.5, 1.5, -2.0], [1.5, -0.5, 2.5], [-1.5, 1.0, -3.0], [1.5, 2.5, 0.0]], [[2.0, -0.5, -0.5], [1.0, 0.0, -2.0], [-1.0, 0.5, -2.5], [-2.5, 2.5, 1.5]], [[2.5, -1.0, -1.5], [3.0, -2.5, -1.0], [1.5, 1.0, 1.5], [0.0, -1.0, 3.0]]], [[[2.0, 1.0, -1.5], [1.5, 0.5, -0.5], [-0.5, -1.0, 3.0], [-2.0, -1.0, 1.5]], [[-2.5, 1.5, -2.0], [1.0, 3.0, 1.5], [0.0, 2.0, -0.5], [-1.5, 1.0, 1.5]], [[-3.0, -0.5, -3.0], [1.0, -2.5, -2.5], [0.0, -1.0, 1.0], [-1.5, 0.5, -2.0]]]]> : tensor<2x3x4x3xf32>, dense<false> : tensor<1xi1>, dense<[[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0], [10.0, 11.0, 12.0]], [[13.0, 14.0, 15.0], [16.0, 17.0, 18.0], [19.0, 20.0, 21.0], [22.0, 23.0, 24.0]], [[25.0, 26.0, 27.0], [28.0, 29.0, 30.0], [31.0, 32.0, 33.0], [34.0, 35.0, 36.0]]], [[[37.0, 38.0, 39.0], [40.0, 41.0, 42.0], [43.0, 44.0, 45.0], [46.0, 47.0, 48.0]], [[49.0, 50.0, 51.0], [52.0, 53.0, 54.0], [55.0, 56.0, 57.0], [58.0, 59.0, 60.0]], [[61.0, 62.0, 63.0], [64.0, 1.0, 2.0], [3.0, 4.0, 5.0], [6.0, 7.0, 8.0]]]]> : tensor<2x3x4x3xf32>]]
} {
  func.func @f(%arg0: tensor<2x3x4x3xf32>, %arg1: tensor<1xi1>, %arg2: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<1xi1> (tensor<2x3x4x3xf32>, tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
    ^bb0(%arg3: tensor<2x3x4x3xf32>, %arg4: tensor<2x3x4x3xf32>):
      tosa.yield %arg3 : tensor<2x3x4x3xf32>
    } else {
    ^bb0(%arg3: tensor<2x3x4x3xf32>, %arg4: tensor<2x3x4x3xf32>):
      tosa.yield %arg4 : tensor<2x3x4x3xf32>
    }
    return %0 : tensor<2x3x4x3xf32>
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
    [dense<[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]]> : tensor<2x8xf32>, dense<false> : tensor<i1>, dense<[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]]> : tensor<2x8xf32>]]
} {
  func.func @f(%arg0: tensor<2x8xf32>, %arg1: tensor<*xi1>, %arg2: tensor<2x8xf32>) -> tensor<2x8xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<*xi1> (tensor<2x8xf32>, tensor<2x8xf32>) -> tensor<2x8xf32> {
    ^bb0(%arg3: tensor<2x8xf32>, %arg4: tensor<2x8xf32>):
      tosa.yield %arg4 : tensor<2x8xf32>
    } else {
    ^bb0(%arg3: tensor<2x8xf32>, %arg4: tensor<2x8xf32>):
      tosa.yield %arg4 : tensor<2x8xf32>
    }
    return %0 : tensor<2x8xf32>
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
