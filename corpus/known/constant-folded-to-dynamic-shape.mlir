module attributes {
  plumb.format = 1,
  plumb.cause = "A reshape of a constant folds to a constant of a dynamic type.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/183785",
  plumb.catalogue = {actual = "the output does not parse: elements literal type must have static shape", expected = "valid IR", input = "exotic", releases = "21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.tensor.bubble_up_extract_slice",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.tensor.*|canonicalize|fold",
     site = "elements literal type must have static shape",
     ops = ["tensor.expand_shape|tensor.collapse_shape"]}],
  plumb.inputs = [
    [0 : index]]
} {
  func.func @f(%arg0: index) -> tensor<1x?xi32> {
    %cst = arith.constant dense<1> : tensor<3xi32>
    %expanded = tensor.expand_shape %cst [[0, 1]] output_shape [1, 3] : tensor<3xi32> into tensor<1x3xi32>
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %expanded[%arg0, 0] [1, %c3] [1, 1] : tensor<1x3xi32> to tensor<1x?xi32>
    return %extracted_slice : tensor<1x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.bubble_up_extract_slice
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
