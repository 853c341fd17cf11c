module attributes {
  plumb.format = 1,
  plumb.cause = "A carried value that starts from the outer index is given to the jammed loop before that index is computed.",
  plumb.catalogue = {actual = "operand #N does not dominate this use", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-unroll-jam",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-unroll-jam", site = "does not dominate this use", ops = ["affine.for"], flags = ["carries"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi32>, 0 : index, 2 : i32]]
} {
  func.func @f(%arg0: memref<9xi32>, %arg1: index, %arg2: i32) {
    affine.for %arg3 = -3 to 5 step 3 {
      %0 = affine.for %arg4 = 0 to 9 iter_args(%arg5 = %arg3) -> (index) {
        affine.store %arg2, %arg0[0] : memref<9xi32>
        affine.yield %arg1 : index
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
