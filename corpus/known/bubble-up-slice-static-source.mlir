module attributes {
  plumb.format = 1,
  plumb.cause = "A slice is moved before an expand_shape with a static size, where the expansion needs a dynamic one.",
  plumb.catalogue = {actual = "'tensor.expand_shape' op expected dimension N of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.tensor.bubble_up_extract_slice",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.tensor.bubble_up_extract_slice", site = "of collapsed type to be dynamic", ops = ["tensor.expand_shape"]}],
  plumb.inputs = [
    [1 : index, 0 : index, dense<[1, 2, 3]> : tensor<3xi32>]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: tensor<?xi32>) -> tensor<?x1xi32> {
    %c1 = arith.constant 1 : index
    %expanded = tensor.expand_shape %arg2 [[0, 1]] output_shape [3, %arg0] : tensor<?xi32> into tensor<3x?xi32>
    %extracted_slice = tensor.extract_slice %expanded[%arg1, 0] [%c1, 1] [1, 1] : tensor<3x?xi32> to tensor<?x1xi32>
    return %extracted_slice : tensor<?x1xi32>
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
