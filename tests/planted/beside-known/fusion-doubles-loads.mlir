// PLUMB_PLANT=affine-loop-fusion fault=scale op=affine.load to=2
// beside: affine-fusion-moves-producer
// wrong-result: each loaded value is doubled.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>, dense<[[4.0, 5.0, 6.0]]> : tensor<1x3xf32>, 7.0 : f32]]
} {
  func.func @f(%x: tensor<1x3xf32>, %y: tensor<1x3xf32>, %fill: f32) -> tensor<1x6xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<1x3xf32>) outs(%y : tensor<1x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x3xf32>
    %padded = tensor.pad %0 low[0, 0] high[0, 3] {
    ^bb0(%i: index, %j: index):
      tensor.yield %fill : f32
    } : tensor<1x3xf32> to tensor<1x6xf32>
    return %padded : tensor<1x6xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-affine-loops),func.func(affine-loop-fusion))"
    }
  }
#-}
