module attributes {
  plumb.format = 1,
  plumb.cause = "The trip count of an empty loop, which is 0 or negative, becomes the basis of a delinearize_index.",
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-coalescing|transform.loop.coalesce",
     site = "no basis element may be statically non-positive"}],
  plumb.inputs = [
    [-3 : index, -3 : index, 4 : index]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    scf.for %arg3 = %arg1 to %arg0 step %arg2 {
      scf.for %arg4 = %c0 to %c-1 step %c2 {
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
