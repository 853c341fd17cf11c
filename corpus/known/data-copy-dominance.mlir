module attributes {
  plumb.format = 1,
  plumb.cause = "A copy is placed before the definition of the buffer that it reads.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/216630",
  plumb.catalogue = {actual = "operand #N does not dominate this use", expected = "valid IR", input = "ordinary", releases = "21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-data-copy-generate",
     site = "does not dominate this use"}],
  plumb.inputs = [
    [2 : index, 1 : index, 3 : index, 0 : index, 2 : index, dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]], [[10.0, 11.0, 12.0], [13.0, 14.0, 15.0], [16.0, 17.0, 18.0]], [[19.0, 20.0, 21.0], [22.0, 23.0, 24.0], [25.0, 26.0, 27.0]], [[28.0, 29.0, 30.0], [31.0, 32.0, 33.0], [34.0, 35.0, 36.0]]]> : tensor<4x3x3xf32>, dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<4x3x3xf32>, %arg6: memref<3x3xf32>) -> (f32, f32) {
    %0 = affine.load %arg6[%arg0, %arg1] : memref<3x3xf32>
    %1 = affine.load %arg5[%arg2, %arg3, %arg4] : memref<4x3x3xf32>
    return %0, %1 : f32, f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{fast-mem-space=0}),func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
