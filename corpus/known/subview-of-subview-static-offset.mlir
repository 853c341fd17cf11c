module attributes {
  plumb.format = 1,
  plumb.cause = "Two subviews are merged into one whose offset folds to a constant, but keep the type with a dynamic offset.",
  plumb.catalogue = {actual = "expected result type to be T or a rank-reduced version. (mismatch of result layout), but got T", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "fold-memref-alias-ops",
  plumb.match = [
    {kind = "invalid-ir", step = "fold-memref-alias-ops", site = "mismatch of result layout"}],
  plumb.inputs = [
    [dense<[[1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 0, 1]]> : tensor<3x4xi32>]]
} {
  func.func @f(%arg0: tensor<3x4xi32>) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[2, %c0] [1, 4] [1, 1] : tensor<3x4xi32> to tensor<4xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
    return %extracted_slice_0 : tensor<2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
