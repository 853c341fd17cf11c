module attributes {
  plumb.format = 1,
  plumb.cause = "A block argument becomes a constant of no bits, as the solver's state for it is stale or was never set.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188992",
  plumb.catalogue = {actual = "an integer constant's value has another bit width than its type", expected = "valid IR", input = "ordinary", releases = "22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "int-range-optimizations",
  plumb.chance,
  plumb.match = [
    {kind = "invalid-ir", step = "int-range-optimizations", site = "another bit width",
     ops = ["cf.*"]}],
  plumb.inputs = [
    [false, 49 : i32, 49 : i32, 5 : i32]]
} {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %0:2 = scf.execute_region -> (i32, i32) {
      cf.cond_br %arg0, ^bb1(%c0, %arg2, %arg1 : index, i32, i32), ^bb2(%c0, %arg1, %arg2 : index, i32, i32)
    ^bb1(%1: index, %2: i32, %3: i32):  // pred: ^bb0
      cf.br ^bb3(%1, %2, %3 : index, i32, i32)
    ^bb2(%4: index, %5: i32, %6: i32):  // pred: ^bb0
      cf.br ^bb3(%4, %arg3, %arg3 : index, i32, i32)
    ^bb3(%7: index, %8: i32, %9: i32):  // 2 preds: ^bb1, ^bb2
      scf.yield %8, %9 : i32, i32
    }
    return %0#1 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
