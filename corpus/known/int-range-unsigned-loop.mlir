module attributes {
  plumb.format = 1,
  plumb.cause = "The range of an unsigned loop's index is taken from its bounds read with sign.",
  plumb.verdict = "wrong-result",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "int-range-optimizations|arith-int-range-narrowing|arith-unsigned-when-equivalent", ops = ["scf.for"], flags = ["unsigned"], inputs = ["huge"]}],
  plumb.inputs = [
    [1 : i32, 2147483646 : i32, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %0 = scf.for unsigned %arg3 = %arg1 to %c-2147483647_i32 step %arg2 iter_args(%arg4 = %arg0) -> (i32)  : i32 {
      %1 = arith.addi %arg4, %arg3 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
