module attributes {
  plumb.format = 1,
  plumb.cause = "If the lower bound is above the upper one, the remainder loop starts below the upper bound, and runs.",
  plumb.verdict = "wrong-result",
  plumb.step = "transform.loop.unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.loop.unroll", ops = ["scf.for"]}],
  plumb.inputs = [
    [4 : index, 1 : index, dense<[[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0]]]> : tensor<2x2x4xf32>, 0 : index, 2 : index, 5.0 : f32]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<2x2x4xf32, strided<[?, ?, ?], offset: ?>>, %arg3: index, %arg4: index, %arg5: f32) {
    scf.for %arg6 = %arg0 to %arg1 step %arg4 {
      memref.store %arg5, %arg2[%arg3, %arg6, %arg6] : memref<2x2x4xf32, strided<[?, ?, ?], offset: ?>>
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
      transform.loop.unroll %1#0 {factor = 3 : i64} : !transform.op<"scf.for">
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
