module attributes {
  plumb.format = 1,
  plumb.cause = "The pass asks for a constant step of a loop that is known to be empty, but has none.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/217392",
  plumb.catalogue = {actual = "SIGABRT", expected = "valid IR", input = "exotic", releases = "19 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.loop.unroll",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "transform.loop.unroll", site = ["loopUnrollByFactor", "exit status"],
     ops = ["scf.for"]},
    {kind = "crash", step = "transform.loop.unroll", site = "SIGSEGV", ops = ["linalg.mul", "scf.for"], flags = ["carries"]}],
  plumb.inputs = [
    [dense<-2.0> : tensor<f32>, 1 : i32, dense<1.0> : tensor<f32>, 0 : i32]]
} {
  func.func @f(%arg0: tensor<f32>, %arg1: i32, %arg2: tensor<f32>, %arg3: i32) -> tensor<f32> {
    %0 = scf.for %arg4 = %arg3 to %arg3 step %arg1 iter_args(%arg5 = %arg0) -> (tensor<f32>)  : i32 {
      %1 = linalg.mul ins(%arg0, %arg2 : tensor<f32>, tensor<f32>) outs(%arg0 : tensor<f32>) -> tensor<f32>
      scf.yield %1 : tensor<f32>
    }
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:5 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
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
