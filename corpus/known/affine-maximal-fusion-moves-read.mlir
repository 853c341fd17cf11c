module attributes {
  plumb.format = 1,
  plumb.cause = "Maximal fusion moves a read past later writes to its buffer.",
  plumb.match = [
    {kind = "wrong-code", step = "affine-loop-fusion",
     ops = ["linalg.generic|linalg.reduce|linalg.fill|linalg.transpose|linalg.matmul|linalg.batch_matmul|linalg.conv*|linalg.depthwise*|linalg.pool*|tensor.pad", "linalg.generic|linalg.reduce|linalg.fill|linalg.transpose|linalg.matmul|linalg.batch_matmul|linalg.conv*|linalg.depthwise*|linalg.pool*|tensor.pad"],
     flags = ["maximal"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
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
