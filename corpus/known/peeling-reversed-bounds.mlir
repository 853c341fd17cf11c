module attributes {
  plumb.format = 1,
  plumb.cause = "If the lower bound is above the upper one, the peeled iteration starts below the upper bound, and runs.",
  plumb.verdict = "wrong-result",
  plumb.step = "scf-for-loop-peeling",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "scf-for-loop-peeling|transform.loop.peel", ops = ["scf.for"]}],
  plumb.inputs = [
    [-2 : i32, dense<[-3, 4, 43]> : tensor<3xi32>, 0 : index, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: memref<3xi32>, %arg2: index, %arg3: i32) -> i32 {
    affine.for %arg4 = max affine_map<(d0) -> (d0 + 2, 0)>(%arg2) to 1 step 2 {
      affine.store %arg3, %arg1[%arg4] : memref<3xi32>
    }
    return %arg0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine,func.func(scf-for-loop-peeling))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
