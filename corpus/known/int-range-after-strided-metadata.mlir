module attributes {
  plumb.format = 1,
  plumb.cause = "With a memref.extract_strided_metadata in its body, a loop's counter is taken for a constant, and the loop never ends.",
  plumb.catalogue = {actual = "no return within the time limit", expected = "a defined result", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "hang",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {kind = "wrong-code", step = "int-range-optimizations", ops = ["memref.extract_strided_metadata", "scf.while"], got = "hang"}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4]> : tensor<4xi32>, dense<[1, 2, 3, 4]> : tensor<4xi32>, 2 : index, -1 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<4xi32>, %arg1: memref<4xi32>, %arg2: index, %arg3: index, %arg4: index) -> index {
    %c-3 = arith.constant -3 : index
    %0 = scf.while (%arg5 = %c-3) : (index) -> index {
      %1 = arith.cmpi slt, %arg5, %arg3 : index
      scf.condition(%1) %arg5 : index
    } do {
    ^bb0(%arg5: index):
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<4xi32> -> memref<i32>, index, index, index
      %1 = arith.index_cast %strides : index to i32
      memref.store %1, %arg0[%arg4] : memref<4xi32>
      %2 = arith.addi %arg5, %arg2 : index
      scf.yield %2 : index
    }
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
