module attributes {
  plumb.format = 1,
  plumb.cause = "Once nothing reaches a loop of blocks, an addition there becomes its own operand, and is folded without end.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/221152",
  plumb.catalogue = {actual = "no end", expected = "valid IR", input = "ordinary", releases = "22", report = "open", specification = "inside"},
  plumb.verdict = "hang",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "hang", step = "canonicalize", ops = ["cf.cond_br", "arith.addi"]}],
  plumb.inputs = [
    [44 : i32, 0 : i32, false, true]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: i1) -> i32 {
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.execute_region -> i32 {
      cf.cond_br %true, ^bb3(%arg0 : i32), ^bb2(%arg1 : i32)
    ^bb1:  // pred: ^bb2
      cf.cond_br %arg2, ^bb2(%2 : i32), ^bb2(%2 : i32)
    ^bb2(%1: i32):  // 3 preds: ^bb0, ^bb1, ^bb1
      %2 = arith.addi %1, %c1_i32 : i32
      cf.cond_br %arg3, ^bb1, ^bb3(%arg0 : i32)
    ^bb3(%3: i32):  // 2 preds: ^bb0, ^bb2
      scf.yield %3 : i32
    }
    return %0 : i32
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
