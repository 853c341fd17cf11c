module attributes {
  plumb.format = 1,
  plumb.cause = "The outlined function takes a name that the module has already.",
  plumb.catalogue = {actual = "redefinition of symbol named 'outlined'", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.loop.outline",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.loop.outline", site = "redefinition of symbol"}],
  plumb.inputs = [
    [50 : i32, 0 : i32, 1 : i32, 9 : i32]]
} {
  func.func @outlined(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> (i32, i32) {
    scf.for %arg4 = %arg1 to %arg3 step %arg2  : i32 {
    }
    return %arg0, %arg0 : i32, i32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
      %function, %call = transform.loop.outline %1#0 {func_name = "outlined"} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
