module attributes {
  plumb.format = 1,
  plumb.cause = "If the lower bound is above the upper one, the remainder loop starts below the upper bound, and runs.",
  plumb.verdict = "memory-error",
  plumb.step = "affine-loop-unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "affine-loop-unroll|affine-loop-unroll-jam|transform.loop.unroll",
     ops = ["affine.for"], types = ["index"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7]> : tensor<7xi32>, 7 : index, 0 : index, -18 : i32]]
} {
  func.func @f(%arg0: memref<7xi32>, %arg1: index, %arg2: index, %arg3: i32) -> i32 {
    affine.for %arg4 = %arg1 to %arg2 {
      affine.store %arg3, %arg0[%arg4] : memref<7xi32>
    }
    return %arg3 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
