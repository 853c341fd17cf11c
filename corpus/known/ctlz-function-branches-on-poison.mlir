module attributes {
  plumb.format = 1,
  plumb.cause = "The function that replaces math.ctlz branches on its operand, so a poison operand becomes undefined behaviour.",
  plumb.catalogue = {actual = "the run is undefined: scf.if: a condition that is poison", expected = "a defined result", input = "special-value", releases = "19 20 21 22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-math-to-funcs",
  plumb.match = [
    {expected = "number", flags = ["convert-ctlz"], got = "undefined", kind = "wrong-code", ops = ["arith.addi", "math.ctlz"], step = "convert-math-to-funcs"}],
  plumb.inputs = [
    [-2 : i32]]
} {
  func.func @f(%arg0: i32) -> (i32, i32) {
    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = math.ctlz %0 : i32
    return %arg0, %1 : i32, i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-math-to-funcs",
  plumb.match = [
    {kind = "wrong-code", step = "convert-math-to-funcs", ops = ["arith.muli|arith.subi|arith.shli", "math.ctlz"], flags = ["convert-ctlz"], got = "undefined"}],
  plumb.inputs = [
    [1 : i32, true, true]]
} {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: i1) -> (i32, i1) {
    %0 = arith.muli %arg1, %arg2 overflow<nsw, nuw> : i1
    %1 = math.ctlz %0 : i1
    return %arg0, %1 : i32, i1
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
