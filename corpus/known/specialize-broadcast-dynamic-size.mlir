module attributes {
  plumb.format = 1,
  plumb.cause = "A generic op that copies a static size to a dynamic one becomes a linalg.broadcast, whose verifier wants them equal.",
  plumb.match = [
    {kind = "invalid-ir", step = "linalg-specialize-generic-ops|transform.structured.specialize",
     site = "'linalg.broadcast' op input dim", ops = ["linalg.generic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<2.0> : tensor<1x1x1x1xf32>, dense<[[[[-0.5]]], [[[-1.0]]]]> : tensor<2x1x1x1xf32>, dense<[-2.0, 2.5]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<2x1x1x1xf32>, %arg2: tensor<2xf32>) -> tensor<1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<2x1x1x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    return %2 : tensor<1x1x1x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1x1xf32>, dense<[[[[[1.0]]]], [[[[2.0]]]]]> : tensor<2x1x1x1x1xf32>, dense<[1.0, 2.0]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1x1xf32>, %arg1: tensor<2x1x1x1x1xf32>, %arg2: tensor<2xf32>) -> tensor<1x1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv3d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf32>, tensor<2x1x1x1x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1x?xf32>
    return %2 : tensor<1x1x1x1x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
