module attributes {
  plumb.format = 1,
  plumb.cause = "A slice along a dimension that is not tiled is folded into the destination of an unpack, whose source keeps its size.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/181840",
  plumb.catalogue = {actual = "expected T for the packed domain value, got T", expected = "valid IR", input = "ordinary", releases = "22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize|transform.apply_patterns.tensor.fold_into_pack_and_unpack", site = "for the packed domain value", ops = ["linalg.unpack", "tensor.extract_slice"]}],
  plumb.inputs = [
    [dense<[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]> : tensor<2x2x3xi32>, dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi32>]]
} {
  func.func @f(%arg0: tensor<2x2x3xi32>, %arg1: tensor<2x4xi32>) -> tensor<1x4xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<2x2x3xi32> -> tensor<2x4xi32>
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %unpack[0, %c0] [1, 4] [1, 1] : tensor<2x4xi32> to tensor<1x4xi32>
    return %extracted_slice : tensor<1x4xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
