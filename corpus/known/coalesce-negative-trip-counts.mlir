module attributes {
  plumb.format = 1,
  plumb.cause = "Two loops whose bounds are reversed have negative trip counts, and their product is positive.",
  plumb.verdict = "memory-error",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce", ops = ["scf.for|affine.for", "scf.for|affine.for"], types = ["index"], got = "memory-error|undefined"}],
  plumb.inputs = [
    [2 : index, 1 : index, 3 : index, 0 : index, dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>, 1 : index, 4 : i32]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<3x3xi32>, %arg5: index, %arg6: i32) {
    scf.for %arg7 = %arg0 to %arg1 step %arg5 {
      scf.for %arg8 = %arg2 to %arg3 step %arg5 {
        memref.store %arg6, %arg4[%arg7, %arg8] : memref<3x3xi32>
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
