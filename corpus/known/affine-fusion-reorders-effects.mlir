module attributes {
  plumb.format = 1,
  plumb.cause = "The pass interchanges the loops of a nest that has other effects than affine accesses, even if it fuses nothing.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-fusion",
     ops = ["affine.for", "affine.for", "vector.print|func.call|memref.store|memref.copy|memref.atomic_rmw"]}],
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
