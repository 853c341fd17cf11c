module attributes {
  plumb.format = 1,
  plumb.cause = "Two truncations fold into one that keeps the overflow flag of the second, which then also covers the bits that the first dropped.",
  plumb.catalogue = {actual = "false", expected = "true", input = "ordinary", pipeline = "canonicalize", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold", ops = ["arith.trunci", "arith.trunci"]}],
  plumb.optimize,
  plumb.inputs = [
    [65541 : i32]]
} {
  func.func @f(%x: i32) -> i1 {
    %half = arith.trunci %x : i32 to i16
    %byte = arith.trunci %half overflow<nsw> : i16 to i8
    %c5 = arith.constant 5 : i8
    %same = arith.cmpi eq, %byte, %c5 : i8
    return %same : i1
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
