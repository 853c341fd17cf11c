module attributes {
  plumb.format = 1,
  plumb.cause = "All of the box around the stored elements is copied back, although it was never copied in.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-data-copy-generate",
     ops = ["affine.for|affine.parallel", "affine.store|affine.vector_store"]},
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
