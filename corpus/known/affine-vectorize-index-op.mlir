module attributes {
  plumb.format = 1,
  plumb.cause = "An op of the index dialect, which takes only scalars, is given vectors.",
  plumb.catalogue = {actual = "'index.mul' op operand #N must be index, but got T", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-super-vectorize",
     site = "op operand #N must be index", ops = ["index.*"]}],
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>, dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg1 : tensor<1x2x1xf32>) outs(%arg0 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = linalg.index 0 : index
      %2 = linalg.index 1 : index
      %3 = index.mul %2, %1
      %4 = arith.index_castui %3 : index to i32
      %5 = arith.uitofp %4 : i32 to f32
      linalg.yield %5 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize,func.func(convert-linalg-to-affine-loops),func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
