module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of vector.contract takes index for a float type.",
  plumb.catalogue = {actual = "'arith.mulf' op operand #N must be floating-point-like, but got T", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-llvm",
     site = "'arith.mulf' op operand #N must be floating-point-like", types = ["index"]}],
  plumb.inputs = [
    [1 : index, dense<1> : vector<1xindex>, dense<1> : vector<1xindex>]]
} {
  func.func @f(%arg0: index, %arg1: vector<1xindex>, %arg2: vector<1xindex>) -> index {
    %0 = arith.muli %arg2, %arg1 : vector<1xindex>
    %1 = vector.multi_reduction <add>, %0, %arg0 [0] : vector<1xindex> to index
    return %1 : index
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
      pipeline: "builtin.module(transform-interpreter,symbol-dce,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
