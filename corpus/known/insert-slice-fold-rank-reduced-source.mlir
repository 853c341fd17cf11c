module attributes {
  plumb.format = 1,
  plumb.cause = "Folding a constant size into a rank-reducing insert_slice casts its source to a type that drops the wrong unit dimensions.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/217361",
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<1.0> : tensor<1x2xf32>, dense<0.0> : tensor<1x2x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x2xf32>, %arg1: tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32> {
    %c1 = arith.constant 1 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0, 0] [%c1, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2xf32> into tensor<1x2x1x1xf32>
    return %inserted_slice : tensor<1x2x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
