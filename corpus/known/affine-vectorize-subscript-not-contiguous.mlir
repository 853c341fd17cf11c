module attributes {
  plumb.format = 1,
  plumb.cause = "A subscript with a stride, mod or a division is taken for a contiguous one.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/196973",
  plumb.catalogue = {actual = "-2.6167546e+36", expected = "1.0", input = "ordinary", releases = "19 20 21 22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["affine.for", "affine.load|affine.store|affine.apply"],
     flags = ["divides|strided"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0]]> : tensor<3x4xf32>, dense<[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0, 17.0, 18.0], [19.0, 20.0, 21.0, 22.0, 23.0, 24.0], [25.0, 26.0, 27.0, 28.0, 29.0, 30.0], [31.0, 32.0, 33.0, 34.0, 35.0, 36.0]]> : tensor<6x6xf32>]]
} {
  func.func @f(%arg0: memref<3x4xf32>, %arg1: memref<6x6xf32>) {
    affine.for %arg2 = 0 to 6 {
      affine.for %arg3 = 0 to 6 {
        %0 = affine.load %arg0[%arg2 mod 3, %arg3 mod 4] : memref<3x4xf32>
        affine.store %0, %arg1[%arg2, %arg3] : memref<6x6xf32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.inputs = [
    [dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]> : tensor<8xf32>, dense<0.0> : tensor<4xf32>]]
} {
  func.func @f(%arg0: memref<8xf32>, %arg1: memref<4xf32>) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2 * 2] : memref<8xf32>
      affine.store %0, %arg1[%arg2] : memref<4xf32>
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
