module attributes {
  plumb.format = 1,
  plumb.cause = "A remainder or a floor division is hoisted out of a loop that may not run, although its divisor may be 0.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188263",
  plumb.catalogue = {actual = "SIGFPE", expected = "a defined result", input = "special-value", releases = "22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "loop-invariant-code-motion",
  plumb.match = [
    {kind = "wrong-code", step = "loop-invariant-code-motion", ops = ["arith.remui|arith.remsi"], got = "undefined"}],
  plumb.inputs = [
    [0 : i32, -1 : i32, 0 : i32, 1 : index, -4 : index, -3 : index, 4 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: index, %arg4: index, %arg5: index, %arg6: i32) -> i32 {
    %0:2 = scf.parallel (%arg7) = (%arg5) to (%arg4) step (%arg3) init (%arg0, %arg1) -> (i32, i32) {
      %1 = arith.remui %arg1, %arg2 : i32
      scf.reduce(%1, %arg6 : i32, i32) {
      ^bb0(%arg8: i32, %arg9: i32):
        scf.reduce.return %arg9 : i32
      }, {
      ^bb0(%arg8: i32, %arg9: i32):
        scf.reduce.return %arg9 : i32
      }
    }
    return %0#0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "loop-invariant-code-motion",
  plumb.match = [
    {kind = "wrong-code", step = "loop-invariant-code-motion", ops = ["arith.floordivsi"], got = "undefined"}],
  plumb.inputs = [
    [0 : i32, 0 : i32, dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>, 0 : index, 1 : index, 0 : index]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: memref<2x3xi32>, %arg3: index, %arg4: index, %arg5: index) {
    scf.for unsigned %arg6 = %arg5 to %arg3 step %arg4 {
      %0 = arith.floordivsi %arg0, %arg1 : i32
      memref.store %0, %arg2[%arg4, %arg6] : memref<2x3xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
