module attributes {
  plumb.format = 1,
  plumb.cause = "The neutral element of a reduction on index is made with a width that index lacks.",
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "affine-super-vectorize", ops = ["affine.for"],
     flags = ["vectorize-reductions"], types = ["index"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    return
  }
  func.func private @g0(%arg0: memref<?x4xi64>, %arg1: index) {
    %c-1_i64 = arith.constant -1 : i64
    %c0 = arith.constant 0 : index
    %0 = affine.for %arg2 = 1 to 2 iter_args(%arg3 = %arg1) -> (index) {
      %1 = affine.load %arg0[%c0, %c0 * 2 + 1] : memref<?x4xi64>
      %2 = arith.addi %1, %c-1_i64 : i64
      affine.store %2, %arg0[%c0, %arg2 + 1] : memref<?x4xi64>
      %3 = arith.maxsi %arg3, %arg2 : index
      affine.yield %3 : index
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
