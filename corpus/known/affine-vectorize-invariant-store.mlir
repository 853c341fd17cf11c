module attributes {
  plumb.format = 1,
  plumb.cause = "A store that does not depend on the vectorized loop becomes a transfer_write with a broadcast dimension.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/184618",
  plumb.catalogue = {actual = "'vector.transfer_write' op should not have broadcast dimensions", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-super-vectorize",
     site = "should not have broadcast dimensions"}],
  plumb.inputs = [
    [dense<1.0> : tensor<f32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xf32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg1 : tensor<1xf32>) outs(%arg0 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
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
