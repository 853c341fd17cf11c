module attributes {
  plumb.format = 1,
  plumb.cause = "An op that folds to a value in a loop of blocks keeps the constant of its first turn.",
  plumb.catalogue = {actual = "10", expected = "13", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "sccp",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "sccp",
     ops = ["cf.*|scf.for|scf.while", "arith.subi|arith.addi|arith.xori"]}],
  plumb.inputs = [
    [1 : i32, dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]> : tensor<6x4xi32>, 2 : index, 3 : index, 1 : index, 4 : index, false]]
} {
  func.func @f(%arg0: i32, %arg1: memref<6x4xi32>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i1) -> i32 {
    %c0 = arith.constant 0 : index
    scf.for %arg7 = %arg4 to %arg5 step %arg4 {
      scf.execute_region {
        cf.cond_br %arg6, ^bb2(%c0 : index), ^bb1(%c0 : index)
      ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
        %1 = arith.addi %0, %arg7 : index
        %2 = arith.subi %1, %arg7 : index
        %3 = arith.index_cast %2 : index to i32
        %4 = memref.atomic_rmw addi %3, %arg1[%arg2, %arg7] : (i32, memref<6x4xi32>) -> i32
        %5 = arith.addi %0, %arg4 : index
        %6 = arith.cmpi slt, %5, %arg3 : index
        cf.cond_br %6, ^bb1(%5 : index), ^bb2(%5 : index)
      ^bb2(%7: index):  // 2 preds: ^bb0, ^bb1
        scf.yield
      }
    }
    return %arg0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
