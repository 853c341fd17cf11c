module attributes {
  plumb.format = 1,
  plumb.cause = "An insert_slice is rebuilt with the sizes of its source's extract_slice, although their types differ in a dynamic size.",
  plumb.catalogue = {actual = "expected type to be T or a rank-reduced version. (size mismatch) ", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion",
  plumb.match = [
    {kind = "invalid-ir", ops = ["arith.constant", "tensor.extract_slice", "tensor.extract_slice", "tensor.insert_slice"], site = ["expected type to be T or a rank-reduced version. (size mismatch) "], step = "transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]> : tensor<6xf32>, dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>, 3 : index]]
} {
  func.func @f(%arg0: tensor<6xf32>, %arg1: tensor<4xf32>, %arg2: index) -> tensor<?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[5] [1] [1] : tensor<6xf32> to tensor<1xf32>
    %c1 = arith.constant 1 : index
    %extracted_slice_0 = tensor.extract_slice %arg1[%arg2] [%c1] [1] : tensor<4xf32> to tensor<?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %extracted_slice_0[0] [1] [1] : tensor<1xf32> into tensor<?xf32>
    return %inserted_slice : tensor<?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion",
  plumb.match = [
    {kind = "invalid-ir", ops = ["arith.constant", "tensor.extract_slice", "tensor.insert_slice"], site = ["expected type to be T or a rank-reduced version. (size mismatch) "], step = "transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[1.0, 2.0]> : tensor<2xf32>, dense<1.0> : tensor<1xf32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<1xf32>, %arg2: index) -> tensor<1xf32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0] [%c1] [1] : tensor<2xf32> to tensor<?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[%arg2] [%c1] [1] : tensor<?xf32> into tensor<1xf32>
    return %inserted_slice : tensor<1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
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
