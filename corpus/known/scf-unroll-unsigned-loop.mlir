module attributes {
  plumb.format = 1,
  plumb.cause = "The constant bounds of an unsigned loop are read with sign.",
  plumb.verdict = "wrong-result",
  plumb.step = "transform.loop.unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.loop.unroll", ops = ["scf.for"],
     flags = ["unsigned"]}],
  plumb.inputs = [
    [4 : i32, 4 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %c1_i8 = arith.constant 1 : i8
    %c-126_i8 = arith.constant -126 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for unsigned %arg2 = %c1_i8 to %c-126_i8 step %c3_i8 iter_args(%arg3 = %arg0) -> (i32)  : i8 {
      %1 = arith.addi %arg1, %arg3 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
      transform.loop.unroll %1#0 {factor = 2 : i64} : !transform.op<"scf.for">
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
