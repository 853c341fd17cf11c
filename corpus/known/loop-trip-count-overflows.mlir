module attributes {
  plumb.format = 1,
  plumb.cause = "The difference of constant bounds overflows, so a loop that runs is taken for an empty one.",
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize", ops = ["scf.for"],
     inputs = ["huge"]}],
  plumb.inputs = [
    [-60 : i32, 6553 : i16, 3 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i16, %arg2: i32) -> i32 {
    %c-32768_i16 = arith.constant -32768 : i16
    %c1_i16 = arith.constant 1 : i16
    %0 = scf.for %arg3 = %c-32768_i16 to %c1_i16 step %arg1 iter_args(%arg4 = %arg0) -> (i32)  : i16 {
      scf.yield %arg2 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
