module attributes {
  plumb.format = 1,
  plumb.cause = "Fusing tiled loops uses a value before its definition.",
  plumb.catalogue = {actual = "operand #N does not dominate this use", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-fusion", site = "does not dominate this use"}],
  plumb.inputs = [
    [dense<0.0> : tensor<4xf32>, dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0]]> : tensor<4x4xf32>, dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>]]
} {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg1 : tensor<4x4xf32>) outs(%0 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize,func.func(convert-linalg-to-affine-loops),func.func(affine-loop-tile{tile-size=3}),func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
