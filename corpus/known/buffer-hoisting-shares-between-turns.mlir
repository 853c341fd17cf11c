module attributes {
  plumb.format = 1,
  plumb.cause = "An allocation is hoisted out of an affine.parallel, whose turns then race on one buffer.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/225149",
  plumb.catalogue = {actual = "the run is undefined: affine.store: a race between turns of a parallel loop", expected = "a defined result", input = "ordinary", releases = "22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "buffer-loop-hoisting",
  plumb.match = [
    {kind = "wrong-code", step = "buffer-loop-hoisting", ops = ["affine.parallel", "memref.alloc|memref.alloca"], got = "undefined"}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    affine.parallel (%arg0) = (0) to (6) {
      %0 = arith.index_cast %arg0 : index to i32
      %alloc = memref.alloc() : memref<6xi32>
      %c0 = arith.constant 0 : index
      affine.store %0, %alloc[%c0] : memref<6xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "buffer-loop-hoisting",
  plumb.match = [
    {kind = "wrong-code", step = "buffer-loop-hoisting", ops = ["affine.for", "memref.alloc|memref.alloca"], flags = ["after-affine-parallelize"], got = "undefined"}],
  plumb.inputs = [
    [dense<[[2, 1, 3, 2, 1, 2], [2, 3, 2, 3, 1, 1], [3, 2, 3, 2, 1, 2], [2, 3, 1, 3, 2, 2], [3, 3, 3, 3, 1, 2], [3, 3, 2, 1, 2, 1]]> : tensor<6x6xi32>]]
} {
  func.func @f(%arg0: memref<6x6xi32>) {
    affine.for %arg1 = 1 to 5 step 2 {
      %c0 = arith.constant 0 : index
      %alloca = memref.alloca() : memref<1x6xi32>
      %0 = affine.load %arg0[%arg1 - 1, %c0] : memref<6x6xi32>
      affine.store %0, %alloca[0, %c0] : memref<1x6xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize),func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
