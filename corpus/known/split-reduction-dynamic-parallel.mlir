module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic parallel size is left out of the partial result's tensor.empty.",
  plumb.catalogue = {actual = "'tensor.empty' op incorrect number of dynamic sizes, has N, expected N", expected = "valid IR", input = "exotic", releases = "16 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.split_reduction",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.split_reduction",
     site = "op incorrect number of dynamic sizes", ops = ["linalg.*"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>]]
} {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<1x3xf32>) -> tensor<?xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg1 : tensor<1x3xf32>) outs(%arg0 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
