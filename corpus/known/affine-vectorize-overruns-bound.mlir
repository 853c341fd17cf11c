module attributes {
  plumb.format = 1,
  plumb.cause = "The last vector is stored whole, also where it passes the loop's upper bound.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["affine.for", "affine.store"]}],
  plumb.inputs = [
    [4 : index, dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>, 5 : i32]]
} {
  func.func @f(%arg0: index, %arg1: memref<5x5xi32>, %arg2: i32) {
    affine.for %arg3 = 1 to %arg0 {
      affine.store %arg2, %arg1[0, %arg3 - 1] : memref<5x5xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
