module attributes {
  plumb.format = 1,
  plumb.cause = "An affine loop's index that is the offset of a subview becomes a symbol of an affine.apply.",
  plumb.catalogue = {actual = "dimensional operand cannot be used as a symbol", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "expand-strided-metadata",
  plumb.match = [
    {kind = "invalid-ir", step = "expand-strided-metadata", site = "dimensional operand cannot be used as a symbol", ops = ["affine.for", "memref.subview"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    return
  }
  func.func private @g1(%arg0: memref<3x3xindex>) {
    %c0 = arith.constant 0 : index
    affine.for %arg1 = 0 to 2 {
      %subview = memref.subview %arg0[0, %arg1] [3, 2] [1, 1] : memref<3x3xindex> to memref<3x2xindex, strided<[3, 1], offset: ?>>
      %subview_0 = memref.subview %subview[%arg1, 0] [1, 1] [1, 1] : memref<3x2xindex, strided<[3, 1], offset: ?>> to memref<1xindex, strided<[1], offset: ?>>
      %0 = affine.load %subview_0[0] : memref<1xindex, strided<[1], offset: ?>>
      affine.store %0, %subview[%c0 - 1, (%c0 - 1) mod 2] : memref<3x2xindex, strided<[3, 1], offset: ?>>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
