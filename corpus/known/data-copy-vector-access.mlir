module attributes {
  plumb.format = 1,
  plumb.cause = "A vector access counts as an access of one element, and its buffer is replaced in another memory space.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "wrong-code|invalid-ir", step = "affine-data-copy-generate",
     ops = ["affine.vector_store|affine.vector_load"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xindex>, 0 : index]]
} {
  func.func @f(%arg0: memref<3x3xindex>, %arg1: index) -> index {
    %0 = affine.load %arg0[0, symbol(%arg1)] : memref<3x3xindex>
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate),lower-affine,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
