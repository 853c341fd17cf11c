module attributes {
  plumb.format = 1,
  plumb.cause = "Coalescing divides by the trip count of an empty loop, which is 0 or negative.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/223231",
  plumb.catalogue = {actual = "'affine.delinearize_index' op no basis element may be statically non-positive", expected = "valid IR", input = "exotic", releases = "20 21 22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-coalescing|transform.loop.coalesce",
     site = "no basis element may be statically non-positive"}],
  plumb.inputs = [
    [-3 : index, -3 : index, 4 : index]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    scf.for %arg3 = %arg1 to %arg0 step %arg2 {
      scf.for %arg4 = %c0 to %c-1 step %c2 {
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The trip count of an empty affine loop becomes a divisor, on which the lowering crashes.",
  plumb.verdict = "crash",
  plumb.step = "lower-affine",
  plumb.match = [
    {kind = "crash", step = "lower-affine|canonicalize|fold", ops = ["affine.*"],
     flags = ["after-affine-loop-coalescing|after-transform.loop.coalesce"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>, dense<[1, 2, 3]> : tensor<3xi32>, 2 : index]]
} {
  func.func @f(%arg0: memref<2x3xi32>, %arg1: memref<3xi32>, %arg2: index) {
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = 0 to -1 {
        %0 = affine.load %arg1[(-%arg4) floordiv 2] : memref<3xi32>
        affine.store %0, %arg0[(%arg4 * symbol(%arg2)) * 2, -%arg4] : memref<2x3xi32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing),canonicalize,lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
