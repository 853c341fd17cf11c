module attributes {
  plumb.format = 1,
  plumb.cause = "The result gets its reified sizes, although its type had a dynamic one.",
  plumb.catalogue = {actual = "type of return operand N (T) doesn't match function result type (T)", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {flags = ["vector_sizes"], kind = "invalid-ir", ops = ["arith.constant", "tensor.pad"], site = ["type of return operand N (T) doesn't match function result type (T)"], step = "transform.structured.vectorize", types = ["dynamic", "index"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1xindex>, 1 : index]]
} {
  func.func @f(%arg0: tensor<1x1xindex>, %arg1: index) -> tensor<3x?xindex> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, %c0] high[2, 2] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : index
    } : tensor<1x1xindex> to tensor<3x?xindex>
    return %padded : tensor<3x?xindex>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.pad">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"tensor.pad">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.pad">, !transform.op<"tensor.pad">)
      transform.structured.vectorize %1#0 vector_sizes [5, 8] : !transform.op<"tensor.pad">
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
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {flags = ["vector_sizes"], kind = "invalid-ir", ops = ["tensor.cast", "tensor.pad"], site = ["type of return operand N (T) doesn't match function result type (T)"], step = "transform.structured.vectorize", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>, 1.0 : f32]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: f32) -> tensor<1x3x3x?xf32> {
    %cast = tensor.cast %arg0 : tensor<1x1x1x1xf32> to tensor<1x1x1x?xf32>
    %padded = tensor.pad %cast low[0, 0, 1, 0] high[0, 2, 1, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<1x1x1x?xf32> to tensor<1x3x3x?xf32>
    return %padded : tensor<1x3x3x?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.pad">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"tensor.pad">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.pad">, !transform.op<"tensor.pad">)
      transform.structured.vectorize %1#0 vector_sizes [8, 4, 3, 8] : !transform.op<"tensor.pad">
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
