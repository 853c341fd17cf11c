module attributes {
  plumb.format = 1,
  plumb.cause = "The trip count of an unsigned loop is computed with sign.",
  plumb.verdict = "hang",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce",
     ops = ["scf.for", "scf.for"], flags = ["unsigned"]}],
  plumb.inputs = [
    [1 : index, 0 : index, 2 : index, 1 : index, 0 : index]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    scf.for unsigned %arg5 = %arg0 to %arg1 step %arg3 {
      scf.for %arg6 = %arg4 to %arg2 step %arg3 {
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
