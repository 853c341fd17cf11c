module attributes {
  plumb.format = 1,
  plumb.cause = "A dead argument is taken from a block, but not from each branch to it.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/217015",
  plumb.catalogue = {actual = "branch has N operands for successor #N, but target block has N", expected = "valid IR", input = "ordinary", releases = "20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "invalid-ir", step = "remove-dead-values", site = ["operands for successor", "type mismatch for bb argument"]},
    {kind = "invalid-ir", step = "remove-dead-values", ops = ["cf.*"]}],
  plumb.inputs = [
    [3 : i32, 4 : i32, 1 : i32, -2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) {
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg4 = %arg3 to %arg2 step %arg0  : i32 {
      scf.for %arg5 = %c1_i32 to %c1_i32 step %arg1  : i32 {
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf,remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
