module attributes {
  plumb.format = 1,
  plumb.cause = "An operand of a call to a public function is erased, although the function keeps its argument.",
  plumb.verdict = "invalid-ir",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "invalid-ir", step = "remove-dead-values", site = "null operand found",
     ops = ["func.call"]}],
  plumb.inputs = [
    [dense<[[1, 1], [5, 5], [9, 9], [13, 13]]> : tensor<4x2xi8>, 1 : i32]]
} {
  func.func @f(%arg0: memref<?x?xi8>, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %0 = call @g1(%arg1, %arg0, %c0) : (i32, memref<?x?xi8>, index) -> i32
    return %arg1 : i32
  }
  func.func @g1(%arg0: i32, %arg1: memref<?x?xi8>, %arg2: index) -> i32 {
    %0 = affine.load %arg1[3, 0] : memref<?x?xi8>
    %1 = arith.extsi %0 : i8 to i32
    return %1 : i32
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
