module attributes {
  plumb.format = 1,
  plumb.cause = "A masked contraction loses a unit dimension, but its mask does not.",
  plumb.catalogue = {actual = "'vector.mask' op expects a T mask for the maskable operation", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.vector.cast_away_vector_leading_one_dim",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.vector.cast_away_vector_leading_one_dim", site = "mask for the maskable operation", ops = ["vector.mask", "vector.contract"]}],
  plumb.inputs = [
    [dense<1.0> : vector<1x1xf32>, dense<[[1.0, 2.0, 3.0]]> : vector<1x3xf32>, dense<[[[false]], [[false]], [[true]]]> : vector<3x1x1xi1>, dense<[[1.0], [2.0], [3.0]]> : vector<3x1xf32>]]
} {
  func.func @f(%arg0: vector<1x1xf32>, %arg1: vector<1x3xf32>, %arg2: vector<3x1x1xi1>, %arg3: vector<3x1xf32>) -> vector<1x3xf32> {
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d2, d0)>], iterator_types = ["parallel", "reduction", "parallel"], kind = #vector.kind<add>} %arg3, %arg0, %arg1 : vector<3x1xf32>, vector<1x1xf32> into vector<1x3xf32> } : vector<3x1x1xi1> -> vector<1x3xf32>
    return %0 : vector<1x3xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.cast_away_vector_leading_one_dim
      } : !transform.any_op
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
