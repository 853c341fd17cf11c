module attributes {
  plumb.format = 1,
  plumb.cause = "A transpose is merged into a new vector.contract, which adds, whatever the kind was.",
  plumb.catalogue = {actual = "2.0", expected = "1.0", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.apply_patterns.vector.reduction_to_contract",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "transform.apply_patterns.vector.reduction_to_contract|transform.apply_patterns.vector.fold_arith_extension|transform.structured.vectorize_children*",
     ops = ["vector.contract", "vector.transpose|vector.broadcast|arith.ext*"],
     flags = ["mul|min*|max*|and|or|xor"]}],
  plumb.inputs = [
    [1.0 : f32, dense<1.0> : vector<1x1xf32>]]
} {
  func.func @f(%arg0: f32, %arg1: vector<1x1xf32>) -> f32 {
    %0 = vector.transpose %arg1, [1, 0] : vector<1x1xf32> to vector<1x1xf32>
    %1 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"], kind = #vector.kind<minimumf>} %0, %arg1, %arg0 : vector<1x1xf32>, vector<1x1xf32> into f32
    return %1 : f32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.reduction_to_contract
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
