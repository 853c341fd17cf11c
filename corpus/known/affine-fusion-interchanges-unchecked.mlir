module attributes {
  plumb.format = 1,
  plumb.cause = "Fusion interchanges the loops of a nest although a dependence or another effect forbids it, even if it fuses nothing.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/213413",
  plumb.catalogue = {actual = "1", expected = "5", input = "ordinary", releases = "19 20 21 22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-fusion",
     ops = ["affine.for", "affine.for", "vector.print|func.call|memref.store|memref.copy|memref.atomic_rmw"],
     without = ["maximal", "after-convert-linalg-to-affine-loops"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>, dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>]]
} {
  func.func @f(%arg0: memref<4x4xi32>, %arg1: memref<4x4xi32>) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 3 {
        %c0 = arith.constant 0 : index
        %0 = affine.load %arg1[%arg3, %c0] : memref<4x4xi32>
        affine.store %0, %arg0[%arg3, -%arg3 + 2] : memref<4x4xi32>
        vector.print %0 : i32
      }
    }
    affine.for %arg2 = 0 to 3 {
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The pass interchanges the loops of a nest although a dependence forbids it.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-fusion",
     ops = ["affine.for", "affine.for", "affine.load", "affine.store"],
     without = ["maximal", "after-convert-linalg-to-affine-loops"]}],
  plumb.inputs = [
    [dense<[[-4294967297, 7, 1], [1, -1, 1], [0, 20, 1]]> : tensor<3x3xindex>]]
} {
  func.func @f(%arg0: memref<3x3xindex>) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 1 to 3 {
        %0 = affine.load %arg0[0, %arg2 - 1] : memref<3x3xindex>
        %1 = affine.load %arg0[%arg1, %arg2] : memref<3x3xindex>
        %2 = arith.muli %0, %1 : index
        affine.store %2, %arg0[%arg1, %arg2] : memref<3x3xindex>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}),func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
