module attributes {
  plumb.format = 1,
  plumb.cause = "A loop's bound still uses the index of the scalar loop that was replaced.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/184770",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "crash", step = "affine-super-vectorize", site = "AffineForOp::verifyInvariantsImpl"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<[-46, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-arith),one-shot-bufferize,func.func(convert-linalg-to-affine-loops),func.func(affine-loop-tile{tile-size=3}),func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "An inner loop's bound still uses the index of the scalar loop that was replaced.",
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-super-vectorize",
  plumb.chance,
  plumb.match = [
    {kind = "invalid-ir", step = "affine-super-vectorize", site = "does not dominate this use"},
    {kind = "crash", step = "affine-super-vectorize", site = "AffineForOp::verify"}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xindex>]]
} {
  func.func @f(%arg0: memref<4x4xindex>) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 2 to min affine_map<(d0) -> (d0 + 2, 6)>(%arg1) {
        affine.store %arg2, %arg0[%arg1, %arg2 - 2] : memref<4x4xindex>
      }
    }
    affine.for %arg1 = 0 to 4 {
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
