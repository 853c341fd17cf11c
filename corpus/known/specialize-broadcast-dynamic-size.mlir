module attributes {
  plumb.format = 1,
  plumb.cause = "A generic op that copies a static size to a dynamic one becomes a linalg.broadcast, whose verifier wants them equal.",
  plumb.catalogue = {actual = "'linalg.broadcast' op input dim N should match init dim N. input: N, init: N", expected = "valid IR", input = "exotic", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.match = [
    {kind = "invalid-ir", step = "linalg-specialize-generic-ops|transform.structured.specialize",
     site = "'linalg.broadcast' op input dim", ops = ["linalg.generic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<2xf32>, dense<0.0> : tensor<1x2xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x?xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2xf32>) outs(%arg1 : tensor<1x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x?xf32>
    return %0 : tensor<1x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
