module attributes {
  plumb.format = 1,
  plumb.cause = "Maximal fusion puts a loop that updates a buffer in place inside a deeper nest, which repeats the update.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-fusion",
     ops = ["affine.for", "affine.for", "affine.store"], flags = ["maximal"]}],
  plumb.inputs = [
    [dense<[[3, 2, 1], [3, 3, 2], [3, 3, 2]]> : tensor<3x3xindex>, dense<[[1, 3, 1], [2, 3, 2], [3, 3, 3]]> : tensor<3x3xindex>, 2 : index, dense<[[1, 3, 1], [2, 3, 2], [3, 3, 3]]> : tensor<3x3xindex>]]
} {
  func.func @f(%arg0: memref<3x3xindex>, %arg1: memref<3x3xindex>, %arg2: index, %arg3: memref<3x3xindex>) -> index {
    affine.for %arg4 = 0 to 3 {
      %c0 = arith.constant 0 : index
      %0 = affine.load %arg0[%arg4, %c0] : memref<3x3xindex>
      %1 = affine.load %arg1[%arg4, %c0] : memref<3x3xindex>
      %2 = arith.subi %0, %1 : index
      affine.store %2, %arg0[%arg4, %c0] : memref<3x3xindex>
    }
    affine.for %arg4 = 0 to 3 {
      affine.for %arg5 = 0 to 3 {
        %0 = affine.load %arg1[%arg4, %arg5] : memref<3x3xindex>
        affine.store %0, %arg3[%arg4, %arg5] : memref<3x3xindex>
      }
    }
    return %arg2 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion{maximal}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
