module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of cond_if takes an unranked type for a ranked one.",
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
