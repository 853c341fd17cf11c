module attributes {
  plumb.format = 1,
  plumb.cause = "A signed comparison, minimum or maximum of zero-extended values is made in the narrow type, where they are negative.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189676",
  plumb.catalogue = {actual = "1", expected = "-1", input = "ordinary", releases = "20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "arith-int-range-narrowing",
  plumb.match = [
    {kind = "wrong-code", step = "arith-int-range-narrowing", ops = ["arith.cmpi"]}],
  plumb.inputs = [
    [1 : i32, false, 3 : i32, -1 : i32, 0 : i32, 5 : i32, true]]
} {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i1) -> i32 {
    %0 = arith.extui %arg1 : i1 to i32
    %c1_i32 = arith.constant 1 : i32
    %1 = scf.execute_region -> i32 {
      %2 = arith.cmpi slt, %0, %c1_i32 : i32
      cf.cond_br %2, ^bb1(%arg4, %arg3 : i32, i32), ^bb3(%arg4, %arg0 : i32, i32)
    ^bb1(%3: i32, %4: i32):  // 2 preds: ^bb0, ^bb1
      %5 = arith.cmpi slt, %arg5, %arg2 : i32
      cf.cond_br %5, ^bb1(%arg5, %4 : i32, i32), ^bb2(%arg5, %4 : i32, i32)
    ^bb2(%6: i32, %7: i32):  // pred: ^bb1
      cf.cond_br %arg6, ^bb3(%6, %7 : i32, i32), ^bb3(%6, %arg0 : i32, i32)
    ^bb3(%8: i32, %9: i32):  // 3 preds: ^bb0, ^bb2, ^bb2
      scf.yield %9 : i32
    }
    return %1 : i32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A signed minimum or maximum of zero-extended values is taken in the narrow type, where they are negative.",
  plumb.verdict = "wrong-result",
  plumb.step = "arith-int-range-narrowing",
  plumb.match = [
    {kind = "wrong-code", step = "arith-int-range-narrowing",
     ops = ["arith.maxsi|arith.minsi|arith.divsi|arith.remsi|arith.ceildivsi|arith.floordivsi"],
     without = ["arith.sh*"]}],
  plumb.inputs = [
    [-1 : i32]]
} {
  func.func @f(%arg0: i32) -> index {
    %0 = arith.index_castui %arg0 : i32 to index
    %c0 = arith.constant 0 : index
    %1 = arith.maxsi %c0, %0 : index
    return %1 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
