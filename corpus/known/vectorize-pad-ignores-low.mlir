module attributes {
  plumb.format = 1,
  plumb.cause = "With vector sizes, a static low padding passes the precondition, and is then ignored.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/175869",
  plumb.catalogue = {actual = "1", expected = "5", input = "ordinary", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.vectorize", ops = ["tensor.pad"], flags = ["vector_sizes"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1xi32>, 5 : i32]]
} {
  func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: i32) -> tensor<4x2x3xi32> {
    %padded = tensor.pad %arg0 low[1, 0, 1] high[2, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg1 : i32
    } : tensor<1x1x1xi32> to tensor<4x2x3xi32>
    return %padded : tensor<4x2x3xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.pad">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"tensor.pad">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.pad">, !transform.op<"tensor.pad">)
      transform.structured.vectorize %1#0 vector_sizes [7, 8, 6] : !transform.op<"tensor.pad">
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
