module attributes {
  plumb.format = 1,
  plumb.cause = "The trip count of an unsigned loop is computed with sign.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce",
     ops = ["scf.for", "scf.for"], flags = ["unsigned"]}],
  plumb.inputs = [
    [1 : i8, 0 : i8, dense<0> : tensor<i8>]]
} {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: memref<i8>) {
    %c0 = arith.constant 0 : i8
    %c1 = arith.constant 1 : i8
    %c2 = arith.constant 2 : i8
    scf.for unsigned %i = %arg0 to %arg1 step %c1 : i8 {
      scf.for %j = %c0 to %c2 step %c1 : i8 {
        memref.store %c2, %arg2[] : memref<i8>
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
