module attributes {
  plumb.format = 1,
  plumb.cause = "With too few vector sizes for the result, or a dynamic source, the vector that is read gets sizes that were never set.",
  plumb.catalogue = {actual = "'vector.shape_cast' op has different number of elements at source (N) and result (N)", expected = "valid IR", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize",
  plumb.chance,
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.vectorize", site = ["has different number of elements", "transposition length mismatch"], ops = ["linalg.pack"], flags = ["vector_sizes"]},
    {kind = "crash", step = "transform.structured.vectorize", site = "TransposeOp::create", ops = ["linalg.pack"], flags = ["vector_sizes"]}],
  plumb.inputs = [
    [dense<-1> : tensor<1xi32>, dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xi32> -> tensor<1x1xi32>
    return %pack : tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"linalg.pack">, !transform.op<"linalg.pack">, !transform.op<"linalg.pack">)
      transform.structured.vectorize %1#0 vector_sizes [36] : !transform.op<"linalg.pack">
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
