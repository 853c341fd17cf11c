module attributes {
  plumb.format = 1,
  plumb.cause = "A buffer is copied in before a store to another view of it, and read from the stale copy.",
  plumb.catalogue = {actual = "-58", expected = "1", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-data-copy-generate", ops = ["affine.load", "memref.store", "memref.subview|memref.cast|memref.reinterpret_cast"]}],
  plumb.inputs = [
    [dense<[-58, 1, -38]> : tensor<3xi32>, dense<1> : tensor<1xi32>, 1 : index, 0 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<3xi32>, %arg1: memref<1xi32>, %arg2: index, %arg3: index, %arg4: index) -> i32 {
    %subview = memref.subview %arg0[0] [3] [1] : memref<3xi32> to memref<3xi32, strided<[1]>>
    %0 = affine.load %arg1[0] : memref<1xi32>
    memref.store %0, %subview[%arg3] : memref<3xi32, strided<[1]>>
    %1 = affine.load %arg0[(%arg4 + symbol(%arg2)) floordiv 2] : memref<3xi32>
    return %1 : i32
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
