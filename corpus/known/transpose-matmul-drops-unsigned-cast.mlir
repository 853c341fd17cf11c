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
