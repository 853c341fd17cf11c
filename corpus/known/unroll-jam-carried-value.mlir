module attributes {
  plumb.format = 1,
  plumb.cause = "A carried value that is no reduction is split among the copies, and the first copy gives the result.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll-jam",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-unroll-jam", ops = ["affine.for"], flags = ["carries"]}],
  plumb.inputs = [
    [1 : i32, dense<[1, 2, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi32>]]
} {
  func.func @f(%arg0: i32, %arg1: memref<9xi32>) -> i32 {
    %0 = affine.for %arg2 = 1 to 9 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = affine.load %arg1[%arg2] : memref<9xi32>
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
