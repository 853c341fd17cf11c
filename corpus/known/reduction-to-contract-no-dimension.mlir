module attributes {
  plumb.format = 1,
  plumb.cause = "A multi_reduction of a product over no dimension becomes a vector.contract that contracts nothing.",
  plumb.catalogue = {actual = "'vector.contract' op expected at least one contracting dimension pair", expected = "valid IR", input = "exotic", releases = "19 20 21 22", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.vector.reduction_to_contract",
  plumb.match = [
    {kind = "invalid-ir", ops = ["arith.mulf|arith.muli", "vector.multi_reduction"], site = ["'vector.contract' op expected at least one contracting dimension pair"], step = "transform.apply_patterns.vector.reduction_to_contract"}],
  plumb.inputs = [
    [dense<1.0> : vector<1x1xf32>, dense<1.0> : vector<1x1xf32>]]
} {
  func.func @f(%arg0: vector<1x1xf32>, %arg1: vector<1x1xf32>) -> vector<1x1xf32> {
    %0 = arith.mulf %arg1, %arg0 fastmath<nnan,ninf> : vector<1x1xf32>
    %1 = vector.multi_reduction <add>, %0, %arg0 [] : vector<1x1xf32> to vector<1x1xf32>
    return %1 : vector<1x1xf32>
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
