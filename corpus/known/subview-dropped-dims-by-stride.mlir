module attributes {
  plumb.format = 1,
  plumb.cause = "The dropped dimensions of a subview are sought by their strides, and a stride on a unit dimension makes the search fail.",
  plumb.catalogue = {actual = "out of memory", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "expand-strided-metadata",
  plumb.match = [
    {kind = "crash",
     step = "expand-strided-metadata|fold|canonicalize|fold-memref-alias-ops|affine-fold-memref-alias-ops|one-shot-bufferize|flatten-memref|convert-*",
     site = "SubViewOp::getDroppedDims"},
    {kind = "crash", step = "convert-*|generate-runtime-verification|fold|canonicalize",
     site = ["OperandStorage", "replaceAllOpUsesWith"],
     ops = ["memref.subview|tensor.extract_slice|tensor.insert_slice"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>) -> tensor<1xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 1] [2, 1] : tensor<1x1xf32> to tensor<1xf32>
    return %extracted_slice : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
