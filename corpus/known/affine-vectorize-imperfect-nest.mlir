module attributes {
  plumb.format = 1,
  plumb.cause = "With two vector sizes, an access that lies only in the outer loop gets a permutation map of one result.",
  plumb.catalogue = {actual = "'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {flags = ["divides"], kind = "invalid-ir", ops = ["affine.for", "affine.for", "affine.load", "affine.store"], site = ["'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type"], step = "affine-super-vectorize"}],
  plumb.inputs = [
    [dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>, dense<[[-16, -16, 32, 32, -64], [-16, -16, 32, 32, -64], [-16, -16, 32, 32, -64]]> : tensor<3x5xi32>]]
} {
  func.func @f(%arg0: memref<2x3xi32>, %arg1: memref<3x5xi32>) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 5 {
        %0 = affine.load %arg0[%arg2 floordiv 2, %arg3 floordiv 2] : memref<2x3xi32>
        affine.store %0, %arg1[%arg2, %arg3] : memref<3x5xi32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=3}),canonicalize,func.func(affine-super-vectorize{virtual-vector-size=2,2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
