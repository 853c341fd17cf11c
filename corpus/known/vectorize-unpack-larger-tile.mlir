module attributes {
  plumb.format = 1,
  plumb.cause = "Vector sizes above the tile sizes are accepted, and their masked lanes are collapsed into the result.",
  plumb.catalogue = {actual = "0", expected = "7", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.vectorize", ops = ["linalg.unpack"], flags = ["vector_sizes"]}],
  plumb.inputs = [
    [dense<[[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]], [[[13, 14], [15, 16], [17, 18]], [[19, 20], [21, 22], [23, 24]]], [[[25, 26], [27, 28], [29, 30]], [[31, 32], [33, 34], [35, 36]]]]> : tensor<3x2x3x2xi32>, dense<0> : tensor<5x4xi32>]]
} {
  func.func @f(%arg0: tensor<3x2x3x2xi32>, %arg1: tensor<5x4xi32>) -> tensor<5x4xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %arg1 : tensor<3x2x3x2xi32> -> tensor<5x4xi32>
    return %unpack : tensor<5x4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.unpack">) -> (!transform.op<"linalg.unpack">, !transform.op<"linalg.unpack">, !transform.op<"linalg.unpack">)
      transform.structured.vectorize %1#0 vector_sizes [4, 2, 6, 5] : !transform.op<"linalg.unpack">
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
