module attributes {
  plumb.format = 1,
  plumb.cause = "A nest is jammed with no test of its dependences.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/196554",
  plumb.catalogue = {actual = "53", expected = "1", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll-jam",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-unroll-jam",
     ops = ["affine.for", "affine.for", "affine.store|affine.vector_store"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>, dense<53> : tensor<1x1xi32>, 1 : i32]]
} {
  func.func @f(%arg0: memref<5x5xi32>, %arg1: memref<1x1xi32>, %arg2: i32) {
    affine.for %arg3 = 0 to 4 {
      affine.for %arg4 = 0 to 4 {
        %0 = affine.load %arg1[0, 0] : memref<1x1xi32>
        affine.store %0, %arg0[%arg3, %arg4] : memref<5x5xi32>
      }
      affine.store %arg2, %arg1[0, %arg3 floordiv 4] : memref<1x1xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
