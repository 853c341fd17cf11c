module attributes {
  plumb.format = 1,
  plumb.cause = "Optimized code for a 64-bit remainder traps if the dividend is poison, although the divisor is not zero.",
  plumb.catalogue = {actual = "SIGFPE", expected = "a defined result", input = "special-value", releases = "19 20 21 22", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "llvm",
  plumb.chance,
  plumb.match = [
    {expected = "number", got = "crash", kind = "wrong-code", ops = ["arith.constant", "arith.remui", "arith.subi"], site = ["SIGFPE"], step = "llvm", types = ["i64"]}],
  plumb.optimize,
  plumb.inputs = [
    [7 : i64, -4294967296 : i64]]
} {
  func.func @f(%arg0: i64, %arg1: i64) -> (i64, i64) {
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.subi %c1_i64, %arg0 overflow<nuw> : i64
    %1 = arith.remui %0, %arg1 : i64
    return %c1_i64, %1 : i64, i64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
