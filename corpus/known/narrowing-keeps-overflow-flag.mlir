module attributes {
  plumb.format = 1,
  plumb.cause = "An addition is narrowed to a type in which it fits only without sign, and keeps its nsw.",
  plumb.catalogue = {actual = "result 0 is poison: arith.addi: integer overflow", expected = "a defined result", input = "ordinary", releases = "20 21 22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "arith-int-range-narrowing",
  plumb.match = [
    {kind = "wrong-code", step = "arith-int-range-narrowing", ops = ["arith.addi|arith.subi|arith.muli"],
     got = "poison", without = ["arith.sh*"]}],
  plumb.inputs = [
    [10 : i32]]
} {
  func.func @f(%arg0: i32) -> i32 {
    %c62_i32 = arith.constant 62 : i32
    %0 = arith.andi %arg0, %c62_i32 : i32
    %1 = arith.addi %0, %c62_i32 overflow<nsw> : i32
    %2 = arith.addi %1, %c62_i32 overflow<nsw> : i32
    return %2 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
