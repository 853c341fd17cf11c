module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic output size of a static dimension is copied to an op whose verifier rejects it.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/181020",
  plumb.catalogue = {actual = "'memref.expand_shape' op invalid output shape provided at pos N", expected = "valid IR", input = "exotic", releases = "21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "invalid-ir", step = "one-shot-bufferize|sparsification-and-bufferization",
     site = "invalid output shape", ops = ["tensor.expand_shape"]}],
  plumb.inputs = [
    [2 : index, dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>]]
} {
  func.func @f(%arg0: index, %arg1: tensor<6xi32>) -> tensor<3x2xi32> {
    %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [3, %arg0] : tensor<6xi32> into tensor<3x2xi32>
    return %expanded : tensor<3x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
