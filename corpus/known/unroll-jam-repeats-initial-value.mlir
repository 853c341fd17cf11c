module attributes {
  plumb.format = 1,
  plumb.cause = "Each copy of a reduction starts from the initial value, not from the neutral element.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll-jam",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-unroll-jam",
     ops = ["affine.for", "arith.add*|arith.mul*|arith.xori"], flags = ["carries"]}],
  plumb.inputs = [
    [-1 : i32, -1 : index, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: i32) -> i32 {
    %0 = affine.for %arg3 = -1 to %arg1 step 3 iter_args(%arg4 = %arg0) -> (i32) {
      %1 = arith.addi %arg4, %arg2 : i32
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
