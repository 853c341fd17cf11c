module attributes {
  plumb.format = 1,
  plumb.cause = "The source of a rank-reducing insert_slice is written to the last dimensions, whichever were dropped.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/221293",
  plumb.catalogue = {actual = "1", expected = "3", input = "ordinary", releases = "21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.vectorize*",
     ops = ["tensor.insert_slice"]}],
  plumb.inputs = [
    [dense<[[2, 1], [2, 1], [3, 2]]> : tensor<3x2xi32>, dense<[2, 3, 2]> : tensor<3xi32>]]
} {
  func.func @f(%arg0: tensor<3x2xi32>, %arg1: tensor<3xi32>) -> tensor<3x2xi32> {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 1] [3, 1] [1, 1] : tensor<3xi32> into tensor<3x2xi32>
    return %inserted_slice : tensor<3x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.insert_slice">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"tensor.insert_slice">) -> (!transform.op<"tensor.insert_slice">, !transform.op<"tensor.insert_slice">, !transform.op<"tensor.insert_slice">, !transform.op<"tensor.insert_slice">)
      transform.structured.vectorize %1#0 : !transform.op<"tensor.insert_slice">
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
