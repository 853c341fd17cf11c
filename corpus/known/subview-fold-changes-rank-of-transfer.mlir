module attributes {
  plumb.format = 1,
  plumb.cause = "When its offsets fold, a rank-reducing subview is replaced by one of another rank.",
  plumb.catalogue = {actual = "'vector.transfer_write' op requires N indices", expected = "valid IR", input = "ordinary", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", site = "op requires N indices", ops = ["memref.subview", "vector.transfer_*"]}],
  plumb.inputs = [
    [0 : index, dense<1> : vector<i32>, dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>]]
} {
  func.func @f(%arg0: index, %arg1: vector<i32>, %arg2: memref<3x3xi32>) {
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg2[%c2, 2] [1, 1] [2, 2] : memref<3x3xi32> to memref<1xi32, strided<[2], offset: ?>>
    vector.transfer_write %arg1, %subview[%arg0] : vector<i32>, memref<1xi32, strided<[2], offset: ?>>
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
