module attributes {
  plumb.format = 1,
  plumb.cause = "Two ops with a constant each are merged into one that keeps nsw or nuw, although combining the constants has overflowed.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189164",
  plumb.catalogue = {actual = "true", expected = "false", input = "special-value", releases = "22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize", ops = ["arith.addi|arith.subi|arith.muli", "arith.addi|arith.subi|arith.muli"], got = "poison"},
    {kind = "wrong-code|zero-sign", step = "canonicalize", ops = ["arith.addi|arith.subi|arith.muli", "arith.addi|arith.subi|arith.muli", "arith.cmpi"]}],
  plumb.optimize,
  plumb.inputs = [
    [-120 : i8]]
} {
  func.func @f(%x: i8) -> i1 {
    %c = arith.constant 100 : i8
    %once = arith.addi %x, %c overflow<nsw> : i8
    %twice = arith.addi %once, %c overflow<nsw> : i8
    %less = arith.cmpi slt, %twice, %x : i8
    return %less : i1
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
