module attributes {
  plumb.format = 1,
  plumb.cause = "Fusion moves a producer past a copy into its buffer.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/218696",
  plumb.catalogue = {actual = "1.0", expected = "-1.0", input = "ordinary", releases = "21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code", step = "affine-loop-fusion",
     ops = ["linalg.generic|linalg.reduce|linalg.fill|linalg.transpose|linalg.matmul|linalg.batch_matmul|linalg.conv*|linalg.depthwise*|linalg.pool*|tensor.pad", "linalg.generic|linalg.reduce|linalg.fill|linalg.transpose|linalg.matmul|linalg.batch_matmul|linalg.conv*|linalg.depthwise*|linalg.pool*|tensor.pad"],
     without = ["maximal"]}],
  plumb.inputs = [
    [dense<-1.0> : tensor<1x1xf32>, dense<[[3.0, 1.0, 1.0, 1.0, 1.0, 1.0]]> : tensor<1x6xf32>, 1.0 : f32]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x6xf32>, %arg2: f32) -> tensor<1x6xf32> {
    %padded = tensor.pad %arg0 low[0, 0] high[0, 5] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg2 : f32
    } : tensor<1x1xf32> to tensor<1x6xf32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%padded : tensor<1x6xf32>) outs(%arg1 : tensor<1x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x6xf32>
    return %0 : tensor<1x6xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-affine-loops),func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
