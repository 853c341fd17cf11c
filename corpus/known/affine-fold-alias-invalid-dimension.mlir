module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic size that is no valid affine dimension becomes part of a subscript.",
  plumb.catalogue = {actual = "'affine.load' op operand cannot be used as a dimension id", expected = "valid IR", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-fold-memref-alias-ops",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-fold-memref-alias-ops|fold-memref-alias-ops",
     site = ["cannot be used as a dimension id", "cannot be used as a symbol"]}],
  plumb.inputs = [
    [dense<[[1, 1], [2, 2], [3, 3], [4, 4], [5, 5]]> : tensor<5x2xi32>, 4 : index, 4 : index, dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>]]
} {
  func.func @f(%arg0: memref<5x?xi32>, %arg1: index, %arg2: index, %arg3: memref<5x5xi32>) -> memref<?xi32> {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<5x?xi32> into memref<?xi32>
    affine.for %arg4 = %arg1 to %arg2 {
      %subview = memref.subview %collapse_shape[0] [13] [2] : memref<?xi32> to memref<13xi32, strided<[2]>>
      %0 = affine.load %subview[%arg4] : memref<13xi32, strided<[2]>>
      affine.store %0, %arg3[4, %arg4] : memref<5x5xi32>
    }
    return %collapse_shape : memref<?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
