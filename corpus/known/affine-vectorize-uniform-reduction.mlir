module attributes {
  plumb.format = 1,
  plumb.cause = "A reduction of a value from outside the loop is given an operand that was erased.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "crash", step = "affine-super-vectorize", ops = ["affine.for"],
     flags = ["carries", "vectorize-reductions"]}],
  plumb.inputs = [
    [-4 : i32, dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: memref<6xi32>, %arg2: i32) -> i32 {
    %0 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %arg0) -> (i32) {
      %1 = arith.index_castui %arg3 : index to i32
      affine.store %1, %arg1[%arg3] : memref<6xi32>
      %2 = arith.addi %arg4, %arg2 : i32
      affine.yield %2 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
