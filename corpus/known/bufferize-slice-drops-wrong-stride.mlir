module attributes {
  plumb.format = 1,
  plumb.cause = "The layout of a rank-reducing subview is inferred with another unit dimension dropped than its verifier drops.",
  plumb.catalogue = {actual = "expected result type to be T or a rank-reduced version. (mismatch of result layout), but got T", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "invalid-ir", step = "one-shot-bufferize|sparsification-and-bufferization",
     site = "mismatch of result layout", ops = ["tensor.extract_slice|tensor.insert_slice"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1x1xf32>, 0 : index, 1 : index]]
} {
  func.func @f(%arg0: tensor<1x1x1x1x1xf32>, %arg1: index, %arg2: index) -> tensor<1x1x1x?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0, 0, 0, 0] [1, 1, 1, %arg2, 1] [1, 2, 1, 2, 1] : tensor<1x1x1x1x1xf32> to tensor<1x1x1x?xf32>
    return %extracted_slice : tensor<1x1x1x?xf32>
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
