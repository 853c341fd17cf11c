module attributes {
  plumb.format = 1,
  plumb.cause = "The decomposition types its results after the input, not after the init.",
  plumb.catalogue = {actual = "'linalg.generic' op expected type of operand #N (T) to match type of corresponding result (T)", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.decompose_interface",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.decompose_interface",
     site = "to match type of corresponding result", ops = ["linalg.softmax"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<1xf32>) -> tensor<?xf32> {
    %0 = linalg.softmax dimension(0) ins(%arg1 : tensor<1xf32>) outs(%arg0 : tensor<?xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose_interface %0 : (!transform.any_op) -> !transform.any_op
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
