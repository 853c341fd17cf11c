module attributes {
  plumb.format = 1,
  plumb.cause = "A buffer that another op uses too keeps its accesses, but the unwritten fast buffer is still copied over it.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/217538",
  plumb.catalogue = {actual = "-67372037", expected = "2", input = "ordinary", releases = "21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-data-copy-generate", ops = ["affine.store", "memref.*|func.call"]}],
  plumb.inputs = [
    [dense<[[1, 2, -2, -2], [-1, 0, -2, 2], [1, 0, 1, -1], [-2, -1, -1, 2]]> : tensor<4x4xi32>, 2 : i32, 0 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<4x4xi32>, %arg1: i32, %arg2: index, %arg3: index) -> memref<i32, strided<[], offset: 15>> {
    affine.store %arg1, %arg0[%arg2, %arg3] : memref<4x4xi32>
    %subview = memref.subview %arg0[3, 3] [1, 1] [1, 1] : memref<4x4xi32> to memref<i32, strided<[], offset: 15>>
    return %subview : memref<i32, strided<[], offset: 15>>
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
