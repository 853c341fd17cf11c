module attributes {
  plumb.format = 1,
  plumb.cause = "All of the box around the stored elements is copied back, although it was never copied in.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/54994",
  plumb.catalogue = {actual = "-67372037", expected = "-1", input = "ordinary", releases = "21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-data-copy-generate",
     ops = ["affine.for|affine.parallel", "affine.store"],
     without = ["affine.vector_*"]},
    {kind = "wrong-code|zero-sign", step = "affine-data-copy-generate",
     ops = ["affine.store", "affine.store"]},
    {kind = "wrong-code|zero-sign", step = "affine-data-copy-generate", ops = ["affine.store"], flags = ["divides"]}],
  plumb.inputs = [
    [dense<[[-1, -1, 0, 2, 0, 1], [0, 2, 0, -2, 2, 0], [-1, -2, 2, -2, -1, -1], [-1, -1, 2, 1, -1, 0], [-2, -2, -1, 0, 2, -2], [1, 0, -1, -1, -2, 1]]> : tensor<6x6xi32>, 5 : i32]]
} {
  func.func @f(%arg0: memref<6x6xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 6 {
      affine.store %arg1, %arg0[%arg2, (%arg2 * 2) mod 6] : memref<6x6xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{fast-mem-space=0}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {expected = "number", flags = ["fast-mem-space"], got = "number", kind = "wrong-code", ops = ["affine.load", "affine.store", "scf.if"], step = "affine-data-copy-generate", types = ["i1"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]> : tensor<10xi32>, dense<[1, 2, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi32>, false, 5 : i32]]
} {
  func.func @f(%arg0: memref<10xi32>, %arg1: memref<9xi32>, %arg2: i1, %arg3: i32) -> i32 {
    %0 = affine.load %arg1[1] : memref<9xi32>
    scf.if %arg2 {
      affine.store %arg3, %arg0[6] : memref<10xi32>
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{fast-mem-space=0}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
