module attributes {
  plumb.format = 1,
  plumb.cause = "A factor of the index is folded into the bounds and the step, although it may not be positive.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188995",
  plumb.catalogue = {actual = "-1", expected = "-2", input = "ordinary", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "scf-for-loop-range-folding",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "scf-for-loop-range-folding",
     ops = ["scf.for", "arith.muli|arith.addi"]}],
  plumb.inputs = [
    [-1 : i32, dense<[[-2, 1, -1, -2], [-1, 1, 2, -2], [-1, 1, -1, -2], [2, -1, 2, -2]]> : tensor<4x4xi32>, -1 : index, 2 : index, 1 : index, 0 : index]]
} {
  func.func @f(%arg0: i32, %arg1: memref<4x4xi32>, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> i32 {
    %0 = scf.for %arg6 = %arg2 to %arg4 step %arg3 iter_args(%arg7 = %arg0) -> (i32) {
      %1 = arith.muli %arg6, %arg2 : index
      %2 = memref.load %arg1[%1, %arg5] : memref<4x4xi32>
      %3 = arith.addi %arg7, %2 : i32
      scf.yield %3 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
