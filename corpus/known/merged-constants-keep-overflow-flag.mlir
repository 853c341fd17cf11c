module attributes {
  plumb.format = 1,
  plumb.cause = "Two ops with a constant each are merged into one that keeps nsw or nuw, although combining the constants has overflowed.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189164",
  plumb.catalogue = {actual = "true", expected = "false", input = "special-value", pipeline = "canonicalize", releases = "19 20 21 22", report = "open", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["affine.apply", "arith.constant", "arith.subi", "arith.subi"], step = "canonicalize", types = ["index"]}],
  plumb.inputs = [
    [-1 : index]]
} {
  func.func @f(%arg0: index) -> (index, index) {
    %c-1 = arith.constant -1 : index
    %0 = arith.subi %arg0, %c-1 overflow<nsw> : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.subi %0, %c-9223372036854775808 overflow<nsw> : index
    %2 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%1]
    return %0, %2 : index, index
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
