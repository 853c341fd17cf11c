module attributes {
  plumb.format = 1,
  plumb.cause = "For a rank-reducing subview from 1x2x1 to 1x2, the pass drops the wrong unit dimension.",
  plumb.catalogue = {actual = "expected result type with size = N instead of N in dim = N", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "expand-strided-metadata",
  plumb.match = [
    {kind = "invalid-ir", step = "expand-strided-metadata",
     site = "expected result type with size", ops = ["memref.subview"]},
    {kind = "invalid-ir", step = "expand-strided-metadata",
     site = "expected result type with stride"}],
  plumb.inputs = [
    [dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>, dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x1xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<1x2x1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c2 iter_args(%arg3 = %arg1) -> (tensor<1x2x1xf32>) {
      %1 = affine.min affine_map<(d0) -> (-d0 + 1, 2)>(%arg2)
      %extracted_slice = tensor.extract_slice %arg0[%arg2, %c0, %c0] [%1, 2, 1] [1, 1, 1] : tensor<1x2x1xf32> to tensor<?x2xf32>
      %expanded = tensor.expand_shape %extracted_slice [[0], [1, 2]] output_shape [%1, 2, 1] : tensor<?x2xf32> into tensor<?x2x1xf32>
      %collapsed = tensor.collapse_shape %expanded [[0], [1, 2]] : tensor<?x2x1xf32> into tensor<?x2xf32>
      %inserted_slice = tensor.insert_slice %collapsed into %arg3[%arg2, %c0, %c0] [%1, 2, 1] [1, 1, 1] : tensor<?x2xf32> into tensor<1x2x1xf32>
      scf.yield %inserted_slice : tensor<1x2x1xf32>
    }
    return %0 : tensor<1x2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline,convert-bufferization-to-memref,expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
