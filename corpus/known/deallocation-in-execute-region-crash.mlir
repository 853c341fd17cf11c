module attributes {
  plumb.format = 1,
  plumb.cause = "The pass crashes on a buffer that the blocks of an scf.execute_region pass on.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "buffer-deallocation-pipeline",
  plumb.match = [
    {kind = "crash", step = "buffer-deallocation-pipeline", site = "getMemrefsToRetain"}],
  plumb.inputs = [
    [false, dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25], [26, 27, 28, 29, 30]]> : tensor<6x5xi32>, 1 : index, dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25], [26, 27, 28, 29, 30]]> : tensor<6x5xi32>, dense<[[-20], [15], [5], [27], [54]]> : tensor<5x1xi32>, 0 : index, 4 : i32, false]]
} {
  func.func @f(%arg0: i1, %arg1: memref<6x5xi32>, %arg2: index, %arg3: memref<6x5xi32>, %arg4: memref<5x1xi32>, %arg5: index, %arg6: i32, %arg7: i1) -> i32 {
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg6 : i32
    } else {
      %2 = memref.load %arg1[%arg2, %arg5] : memref<6x5xi32>
      scf.yield %2 : i32
    }
    %1 = scf.execute_region -> memref<6x5xi32> {
      cf.cond_br %arg7, ^bb1(%arg5, %arg1 : index, memref<6x5xi32>), ^bb2(%arg5, %arg1 : index, memref<6x5xi32>)
    ^bb1(%2: index, %3: memref<6x5xi32>):  // pred: ^bb0
      %alloc = memref.alloc() : memref<5x1xi32>
      memref.copy %arg4, %alloc : memref<5x1xi32> to memref<5x1xi32>
      cf.br ^bb2(%2, %arg1 : index, memref<6x5xi32>)
    ^bb2(%4: index, %5: memref<6x5xi32>):  // 2 preds: ^bb0, ^bb1
      cf.br ^bb3(%4, %arg3 : index, memref<6x5xi32>)
    ^bb3(%6: index, %7: memref<6x5xi32>):  // pred: ^bb2
      scf.yield %7 : memref<6x5xi32>
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
