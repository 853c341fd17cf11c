module attributes {
  plumb.format = 1,
  plumb.cause = "A loop is made parallel although its turns depend on each other through another name of a buffer.",
  plumb.catalogue = {actual = "the run is undefined: affine.store: a race between turns of a parallel loop", expected = "a defined result", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-parallelize",
  plumb.match = [
    {kind = "wrong-code", step = "affine-parallelize", ops = ["affine.for", "affine.store", "arith.select"], got = "undefined"}],
  plumb.inputs = [
    [dense<[3, 1, 3, 3, 3, 2, 1, 3, 3, 1]> : tensor<10xi32>, dense<[3, 2, 1, 3, 1, 1, 2, 3]> : tensor<8xi32>, true, dense<[1, 2, 1, 3, 3, 2, 2, 2, 2, 2]> : tensor<10xi32>, 4 : i32]]
} {
  func.func @f(%arg0: memref<10xi32>, %arg1: memref<8xi32>, %arg2: i1, %arg3: memref<10xi32>, %arg4: i32) {
    affine.for %arg5 = 0 to 7 {
      %0 = arith.select %arg2, %arg0, %arg3 : memref<10xi32>
      %1 = affine.load %0[%arg5 + 2] : memref<10xi32>
      affine.store %1, %arg1[%arg5] : memref<8xi32>
      affine.store %arg4, %arg0[%arg5 + 1] : memref<10xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-parallelize",
  plumb.match = [
    {kind = "wrong-code", step = "affine-parallelize", ops = ["affine.for", "affine.store", "memref.subview|memref.cast|memref.reshape"], got = "undefined"}],
  plumb.inputs = [
    [dense<[[[0, 0, 1], [1, 0, 1], [0, 0, 1]], [[1, 1, 0], [0, 1, 0], [1, 0, 0]]]> : tensor<2x3x3xi32>, 0 : index]]
} {
  func.func @f(%arg0: memref<2x3x3xi32>, %arg1: index) {
    affine.for %arg2 = 2 to 5 {
      %subview = memref.subview %arg0[0, %arg1, 1] [2, 2, 2] [1, 1, 1] : memref<2x3x3xi32> to memref<2x2x2xi32, strided<[9, 3, 1], offset: ?>>
      %0 = affine.load %arg0[0, 0, %arg2 - 2] : memref<2x3x3xi32>
      affine.store %0, %subview[(-%arg2) mod 2, 0, (-%arg2) floordiv 2 + 2] : memref<2x2x2xi32, strided<[9, 3, 1], offset: ?>>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-parallelize",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["affine.for", "affine.load", "affine.store", "memref.expand_shape"], step = "affine-parallelize", types = ["index"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36]]> : tensor<6x6xindex>]]
} {
  func.func @f(%arg0: memref<6x6xindex>) {
    affine.for %arg1 = 0 to 5 {
      %c0 = arith.constant 0 : index
      %expand_shape = memref.expand_shape %arg0 [[0, 1], [2]] output_shape [1, 6, 6] : memref<6x6xindex> into memref<1x6x6xindex>
      %0 = affine.load %expand_shape[0, %arg1, %c0] : memref<1x6x6xindex>
      affine.store %0, %arg0[%arg1 + 1, %c0] : memref<6x6xindex>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
