module attributes {
  plumb.format = 1,
  plumb.cause = "An inner loop's carried value that starts from the vectorized index is given no operand.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "crash", step = "affine-super-vectorize", site = "AffineForOp::build", flags = ["carries"]}],
  plumb.inputs = [
    [dense<[[1, -2, 0, -2, 1, -1], [2, 2, 0, 2, 2, -2], [0, -1, 2, 0, 2, 0], [-2, -2, -1, 2, 0, 1], [0, -2, -1, 0, -2, -2], [2, 0, -2, -2, -1, 2]]> : tensor<6x6xi32>, 0 : index]]
} {
  func.func @f(%arg0: memref<6x6xi32>, %arg1: index) {
    affine.for %arg2 = 0 to 3 step 4 {
      %0 = affine.for %arg3 = 0 to 5 iter_args(%arg4 = %arg2) -> (index) {
        affine.yield %arg4 : index
      }
      %1 = arith.index_castui %0 : index to i32
      affine.store %1, %arg0[%arg1, %arg2] : memref<6x6xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
