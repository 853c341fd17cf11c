module attributes {
  plumb.format = 1,
  plumb.cause = "A load is hoisted past a store to another view of its buffer.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {kind = "wrong-code", step = "affine-loop-invariant-code-motion",
     ops = ["memref.expand_shape|memref.collapse_shape|memref.subview", "affine.load",
            "affine.store"]}],
  plumb.inputs = [
    [dense<[0.5, -1.0, -1.5, 0.5, -1.0, 0.5, 1.5, 3.0, 0.5, 2.0, 1.0, 1.0]> : tensor<12xf32>, dense<3.0> : tensor<f32>, dense<[0.0, -1.5, -2.0, 0.0, -1.5, 0.0, 0.0, 0.0, -2.5, -1.0, -2.0, -2.0]> : tensor<12xf32>, 0 : index]]
} {
  func.func @f(%arg0: memref<12xf32>, %arg1: memref<f32>, %arg2: memref<12xf32>, %arg3: index) -> memref<1xf32> {
    %expand_shape = memref.expand_shape %arg1 [] output_shape [1] : memref<f32> into memref<1xf32>
    affine.for %arg4 = 0 to 12 {
      %0 = affine.load %arg0[%arg4] : memref<12xf32>
      affine.store %0, %arg1[] : memref<f32>
      %1 = affine.load %expand_shape[%arg3] : memref<1xf32>
      affine.store %1, %arg2[%arg4] : memref<12xf32>
    }
    return %expand_shape : memref<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
