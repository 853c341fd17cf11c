module attributes {
  plumb.format = 1,
  plumb.cause = "An operand of a call to a public function is erased, although the function keeps its argument.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/82788",
  plumb.catalogue = {actual = "null operand found", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "invalid-ir", step = "remove-dead-values", site = "null operand found",
     ops = ["func.call"]}],
  plumb.inputs = [
    [1 : i32, 42 : i32, false]]
} {
  func.func @f(%x: i32, %dead: i32, %c: i1) -> i32 {
    %r = scf.if %c -> i32 {
      %no = arith.constant false
      %one = arith.constant 1 : i32
      %0 = func.call @f(%x, %one, %no) : (i32, i32, i1) -> i32
      scf.yield %0 : i32
    } else {
      scf.yield %x : i32
    }
    return %r : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
