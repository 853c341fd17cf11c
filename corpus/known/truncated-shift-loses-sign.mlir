module attributes {
  plumb.format = 1,
  plumb.cause = "An arithmetic shift under a truncation becomes a logical one, and the truncation keeps its nsw.",
  plumb.catalogue = {actual = "result 0 is poison: arith.trunci: integer overflow", expected = "a defined result", input = "ordinary", pipeline = "canonicalize", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {expected = "number", got = "poison", kind = "wrong-code", ops = ["arith.constant", "arith.shrsi", "arith.trunci"], step = "canonicalize", types = ["i1"]}],
  plumb.inputs = [
    [-18 : i32]]
} {
  func.func @f(%arg0: i32) -> i1 {
    %c31_i32 = arith.constant 31 : i32
    %0 = arith.shrsi %arg0, %c31_i32 : i32
    %1 = arith.trunci %0 overflow<nsw> : i32 to i1
    return %1 : i1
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
