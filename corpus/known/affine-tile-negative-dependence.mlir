module attributes {
  plumb.format = 1,
  plumb.cause = "A nest is tiled although a dependence may run backwards in an inner loop.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/196972",
  plumb.catalogue = {actual = "9.0", expected = "8.0", input = "ordinary", releases = "19 20 21 22", report = "closed", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-tile",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-tile",
     ops = ["affine.for", "affine.for", "affine.load", "affine.store"]},
    {kind = "wrong-code|zero-sign", step = "affine-loop-tile",
     ops = ["affine.for", "affine.for", "affine.store|affine.vector_store"], flags = ["divides"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0]]> : tensor<4x4xf32>]]
} {
  func.func @f(%arg0: memref<4x4xf32>) {
    affine.for %arg1 = 1 to 4 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<4x4xf32>
        affine.store %0, %arg0[%arg1 - 1, -%arg2 + 3] : memref<4x4xf32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
