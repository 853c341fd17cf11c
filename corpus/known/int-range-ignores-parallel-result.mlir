module attributes {
  plumb.format = 1,
  plumb.cause = "The result of an scf.parallel gets no range, so a value that it flows into is taken for a constant.",
  plumb.catalogue = {actual = "4", expected = "5", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "int-range-optimizations|arith-int-range-narrowing|arith-unsigned-when-equivalent",
     ops = ["scf.parallel|affine.parallel|scf.forall"], flags = ["carries"]}],
  plumb.inputs = [
    [false, 28 : i32, 0 : i32, 1 : index, 3 : index, 0 : index, 2 : i32, 5 : i32, 3 : i32, false, 0 : index]]
} {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: index, %arg4: index, %arg5: index, %arg6: i32, %arg7: i32, %arg8: i32, %arg9: i1, %arg10: index) -> i32 {
    %0 = scf.parallel (%arg11, %arg12) = (%arg5, %arg5) to (%arg4, %arg4) step (%arg3, %arg3) init (%arg1) -> i32 {
      scf.reduce(%arg6 : i32) {
      ^bb0(%arg13: i32, %arg14: i32):
        scf.reduce.return %arg7 : i32
      }
    }
    %c4_i32 = arith.constant 4 : i32
    %1:3 = scf.execute_region -> (i32, i32, i32) {
      cf.cond_br %arg0, ^bb2(%arg5, %arg8, %arg1, %arg2 : index, i32, i32, i32), ^bb1(%arg5, %0, %0, %0 : index, i32, i32, i32)
    ^bb1(%2: index, %3: i32, %4: i32, %5: i32):  // 2 preds: ^bb0, ^bb1
      cf.cond_br %arg9, ^bb1(%arg10, %3, %4, %5 : index, i32, i32, i32), ^bb3(%arg10, %3, %4, %5 : index, i32, i32, i32)
    ^bb2(%6: index, %7: i32, %8: i32, %9: i32):  // pred: ^bb0
      cf.br ^bb3(%6, %9, %9, %c4_i32 : index, i32, i32, i32)
    ^bb3(%10: index, %11: i32, %12: i32, %13: i32):  // 2 preds: ^bb1, ^bb2
      scf.yield %11, %12, %13 : i32, i32, i32
    }
    return %1#2 : i32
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
