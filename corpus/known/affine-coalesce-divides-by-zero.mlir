module attributes {
  plumb.format = 1,
  plumb.cause = "The trip count of an empty affine loop becomes a divisor, on which the lowering crashes.",
  plumb.verdict = "crash",
  plumb.step = "lower-affine",
  plumb.match = [
    {kind = "crash", step = "lower-affine|canonicalize|fold", ops = ["affine.*"],
     flags = ["after-affine-loop-coalescing|after-transform.loop.coalesce"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>, dense<[1, 2, 3]> : tensor<3xi32>, 2 : index]]
} {
  func.func @f(%arg0: memref<2x3xi32>, %arg1: memref<3xi32>, %arg2: index) {
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = 0 to -1 {
        %0 = affine.load %arg1[(-%arg4) floordiv 2] : memref<3xi32>
        affine.store %0, %arg0[(%arg4 * symbol(%arg2)) * 2, -%arg4] : memref<2x3xi32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing),canonicalize,lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
