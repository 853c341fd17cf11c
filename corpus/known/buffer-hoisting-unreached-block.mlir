module attributes {
  plumb.format = 1,
  plumb.cause = "An allocation in a block that nothing reaches has no dominator to be hoisted to.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/184094",
  plumb.catalogue = {actual = "type mismatch for bb argument #N of successor #N", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "buffer-loop-hoisting",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "buffer-loop-hoisting|buffer-hoisting",
     ops = ["memref.alloc|memref.alloca", "cf.*"]}],
  plumb.inputs = [
    [true, dense<[[1], [2], [3], [4]]> : tensor<4x1xi8>, 1 : index, 5 : index, 3 : index, 1 : index, 0 : index]]
} {
  func.func @f(%arg0: i1, %arg1: memref<4x?xi8>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) {
    scf.execute_region {
      %alloc = memref.alloc() : memref<5xi8>
      affine.for %arg7 = 0 to 5 {
        %10 = arith.index_cast %arg7 : index to i8
        affine.store %10, %alloc[%arg7] : memref<5xi8>
      }
      %0 = affine.load %alloc[symbol(%arg2) + 1] : memref<5xi8>
      %1 = affine.load %arg1[1, 0] : memref<4x?xi8>
      %2 = arith.cmpi ne, %1, %0 : i8
      cf.cond_br %2, ^bb1(%arg6 : index), ^bb4(%arg6 : index)
    ^bb1(%3: index):  // 3 preds: ^bb0, ^bb1, ^bb2
      %4 = arith.addi %3, %arg5 : index
      %5 = arith.cmpi slt, %4, %arg4 : index
      cf.cond_br %5, ^bb1(%4 : index), ^bb3(%4 : index)
    ^bb2(%6: index):  // no predecessors
      %alloc_0 = memref.alloc(%arg3) : memref<?xi8>
      %7 = arith.cmpi slt, %arg5, %arg4 : index
      cf.cond_br %7, ^bb1(%arg5 : index), ^bb3(%arg5 : index)
    ^bb3(%8: index):  // 2 preds: ^bb1, ^bb2
      cf.cond_br %arg0, ^bb4(%8 : index), ^bb4(%8 : index)
    ^bb4(%9: index):  // 3 preds: ^bb0, ^bb3, ^bb3
      scf.yield
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
