module attributes {
  plumb.format = 1,
  plumb.cause = "In a function with a memref.extract_strided_metadata, a branch or a loop that stores is erased as dead.",
  plumb.catalogue = {actual = "-1", expected = "1", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "remove-dead-values", ops = ["memref.extract_strided_metadata"]},
    {kind = "invalid-ir", step = "remove-dead-values", site = "null operand found",
     ops = ["memref.extract_strided_metadata"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5]> : tensor<5xi32>, dense<[-1, 1, -1, -1, -1]> : tensor<5xi32>, 1 : i32, true, 0 : index]]
} {
  func.func @f(%arg0: memref<5xi32>, %arg1: memref<5xi32>, %arg2: i32, %arg3: i1, %arg4: index) -> (index, i32, i1, index) {
    scf.if %arg3 {
      memref.store %arg2, %arg1[%arg4] : memref<5xi32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<5xi32> -> memref<i32>, index, index, index
    return %strides, %arg2, %arg3, %arg4 : index, i32, i1, index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
