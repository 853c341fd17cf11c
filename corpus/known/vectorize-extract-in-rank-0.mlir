module attributes {
  plumb.format = 1,
  plumb.cause = "A tensor.extract in an op without loops is vectorized with the wrong rank.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/187085",
  plumb.catalogue = {actual = "'vector.gather' op operand #N must be vector of integer or index values, but got T", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.vectorize*",
     site = "'vector.gather' op operand", ops = ["tensor.extract"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<f32>, dense<1.0> : tensor<1xf32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xf32>, %arg2: index) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%arg0 : tensor<f32>) {
    ^bb0(%out: f32):
      %extracted = tensor.extract %arg1[%arg2] : tensor<1xf32>
      linalg.yield %extracted : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.vectorize_children_and_apply_patterns %1#0 : (!transform.any_op) -> !transform.any_op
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
  plumb.cause = "A tensor.extract in an op without loops becomes a vector of another rank than its other operands.",
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.vectorize*", site = "requires the same type for all operands and results", ops = ["tensor.extract"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<f32>, -1.0 : f32]]
} {
  func.func @f(%arg0: tensor<f32>, %arg1: f32) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%arg0 : tensor<f32>) {
    ^bb0(%out: f32):
      %extracted = tensor.extract %arg0[] : tensor<f32>
      %1 = arith.mulf %extracted, %arg1 : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.generic">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.generic">) -> (!transform.op<"linalg.generic">, !transform.op<"linalg.generic">, !transform.op<"linalg.generic">)
      transform.structured.vectorize %1#0 {vectorize_nd_extract} : !transform.op<"linalg.generic">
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
