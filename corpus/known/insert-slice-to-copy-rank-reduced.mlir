module attributes {
  plumb.format = 1,
  plumb.cause = "A rank-reducing insert_slice becomes a copy between two ranks.",
  plumb.catalogue = {actual = "'linalg.copy' op expected operand #N rank (N) to match the result rank of indexing_map (N)", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.insert_slice_to_copy",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.insert_slice_to_copy",
     site = "to match the result rank", ops = ["tensor.insert_slice"]}],
  plumb.inputs = [
    [dense<[[[1.0, 2.0]], [[3.0, 4.0]], [[5.0, 6.0]], [[7.0, 8.0]]]> : tensor<4x1x2xf32>, dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<4x1x2xf32>, %arg1: tensor<2x2xf32>, %arg2: index) -> tensor<4x1x2xf32> {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[2, %arg2, 0] [2, 1, 2] [1, 1, 1] : tensor<2x2xf32> into tensor<4x1x2xf32>
    return %inserted_slice : tensor<4x1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.insert_slice">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"tensor.insert_slice">) -> (!transform.op<"tensor.insert_slice">, !transform.op<"tensor.insert_slice">, !transform.op<"tensor.insert_slice">, !transform.op<"tensor.insert_slice">)
      %2 = transform.structured.insert_slice_to_copy %1#0 : (!transform.op<"tensor.insert_slice">) -> !transform.any_op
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
