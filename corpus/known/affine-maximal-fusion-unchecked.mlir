module attributes {
  plumb.format = 1,
  plumb.cause = "Maximal fusion does not check that the fused loop may be moved or repeated.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/61820",
  plumb.catalogue = {actual = "4.0", expected = "1.0", input = "ordinary", releases = "21 22", report = "closed, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code", step = "affine-loop-fusion",
     ops = ["linalg.generic|linalg.reduce|linalg.fill|linalg.transpose|linalg.matmul|linalg.batch_matmul|linalg.conv*|linalg.depthwise*|linalg.pool*|tensor.pad", "linalg.generic|linalg.reduce|linalg.fill|linalg.transpose|linalg.matmul|linalg.batch_matmul|linalg.conv*|linalg.depthwise*|linalg.pool*|tensor.pad"],
     flags = ["maximal"]}],
  plumb.inputs = [
    [dense<[[-5.0, 4.0]]> : tensor<1x2xf32>, dense<0.0> : tensor<1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg0 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1xf32>
    %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<1x2xf32>) outs(%1 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %3 = arith.addf %in, %out : f32
      linalg.yield %3 : f32
    } -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-affine-loops),func.func(affine-loop-fusion{maximal}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "Maximal fusion puts a loop that updates a buffer in place inside a deeper nest, which repeats the update.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-fusion",
     ops = ["affine.for", "affine.for", "affine.store"], flags = ["maximal"]}],
  plumb.inputs = [
    [dense<[[3, 2, 1], [3, 3, 2], [3, 3, 2]]> : tensor<3x3xindex>, dense<[[1, 3, 1], [2, 3, 2], [3, 3, 3]]> : tensor<3x3xindex>, 2 : index, dense<[[1, 3, 1], [2, 3, 2], [3, 3, 3]]> : tensor<3x3xindex>]]
} {
  func.func @f(%arg0: memref<3x3xindex>, %arg1: memref<3x3xindex>, %arg2: index, %arg3: memref<3x3xindex>) -> index {
    affine.for %arg4 = 0 to 3 {
      %c0 = arith.constant 0 : index
      %0 = affine.load %arg0[%arg4, %c0] : memref<3x3xindex>
      %1 = affine.load %arg1[%arg4, %c0] : memref<3x3xindex>
      %2 = arith.subi %0, %1 : index
      affine.store %2, %arg0[%arg4, %c0] : memref<3x3xindex>
    }
    affine.for %arg4 = 0 to 3 {
      affine.for %arg5 = 0 to 3 {
        %0 = affine.load %arg1[%arg4, %arg5] : memref<3x3xindex>
        affine.store %0, %arg3[%arg4, %arg5] : memref<3x3xindex>
      }
    }
    return %arg2 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion{maximal}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
