module attributes {
  plumb.format = 1,
  plumb.cause = "An unsigned remainder of a value that may be negative is taken in the narrow type, where that value is another unsigned number.",
  plumb.catalogue = {actual = "24", expected = "54", input = "ordinary", releases = "20 21 22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "arith-int-range-narrowing",
  plumb.match = [
    {kind = "wrong-code", step = "arith-int-range-narrowing", ops = ["arith.remui"], got = "number"}],
  plumb.inputs = [
    [true]]
} {
  func.func @f(%arg0: i1) -> index {
    %c57 = arith.constant 57 : index
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.select %arg0, %c-1, %c0 : index
    %1 = arith.remui %0, %c57 : index
    return %1 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
