module attributes {
  plumb.format = 1,
  plumb.cause = "Vectorizing or transposing a matmul with unsigned casts gives an op that extends with sign.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/216283",
  plumb.catalogue = {actual = "-1", expected = "255", input = "ordinary", releases = "22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.vectorize", ops = ["linalg.matmul|linalg.batch_matmul|linalg.contract", "arith.extui|arith.uitofp"], flags = ["create_named_contraction"]}],
  plumb.inputs = [
    [dense<4> : tensor<1x1xi32>, dense<1> : tensor<1x1xi32>, dense<1> : tensor<1x1xi8>, dense<1> : tensor<1x1xi32>, dense<-2> : tensor<1x1xi8>, dense<-1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi8>, %arg3: tensor<1x1xi32>, %arg4: tensor<1x1xi8>, %arg5: tensor<1x1xi32>) -> (tensor<1x1xi32>, tensor<1x1xi32>) {
    %0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg5, %arg0 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
    %1 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2, %arg4 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%arg3 : tensor<1x1xi32>) -> tensor<1x1xi32>
    return %0, %1 : tensor<1x1xi32>, tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @step_1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.matmul">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.matmul">) -> (!transform.op<"linalg.matmul">, !transform.op<"linalg.matmul">, !transform.op<"linalg.matmul">, !transform.op<"linalg.matmul">)
      transform.structured.vectorize %1#1 {create_named_contraction} : !transform.op<"linalg.matmul">
      transform.yield 
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_contraction
      } : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step_1},transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The transposed matmul extends its operands with sign, although the cast was unsigned.",
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.transpose_matmul",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.transpose_matmul",
     ops = ["linalg.matmul|linalg.batch_matmul", "arith.extui|arith.uitofp"]}],
  plumb.inputs = [
    [dense<-1> : tensor<1x1xi32>, dense<4> : tensor<1x1xi32>, dense<0> : tensor<1x1xi64>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi64>) -> tensor<1x1xi64> {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xi64>) -> tensor<1x1xi64>
    return %0 : tensor<1x1xi64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.matmul">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.matmul">) -> (!transform.op<"linalg.matmul">, !transform.op<"linalg.matmul">, !transform.op<"linalg.matmul">)
      %2 = transform.structured.transpose_matmul %1#0<rhs> : (!transform.op<"linalg.matmul">) -> !transform.any_op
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
