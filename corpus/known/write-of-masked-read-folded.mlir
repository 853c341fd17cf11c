module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer_write of all that a transfer_read gave folds to its source, although the read is masked.",
  plumb.verdict = "wrong-result",
  plumb.step = "lower-vector-mask",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "lower-vector-mask|fold|canonicalize|transform.apply_patterns.vector.lower_masked_transfers",
     ops = ["vector.transfer_read", "vector.transfer_write"], flags = ["masked"]},
    {kind = "wrong-code|zero-sign",
     step = "lower-vector-mask|transform.apply_patterns.vector.lower_masked_transfers",
     ops = ["vector.mask", "vector.transfer_read", "vector.transfer_write"]}],
  plumb.inputs = [
    [dense<[[true, true, false, false], [true, false, true, true], [true, true, false, true], [false, true, false, true]]> : vector<4x4xi1>, dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>, 2 : i32, dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>]]
} {
  func.func @f(%arg0: vector<4x4xi1>, %arg1: tensor<4x4xi32>, %arg2: i32, %arg3: tensor<4x4xi32>) -> tensor<4x4xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg0 { vector.transfer_read %arg3[%c0, %c0], %arg2 {in_bounds = [true, true]} : tensor<4x4xi32>, vector<4x4xi32> } : vector<4x4xi1> -> vector<4x4xi32>
    %1 = vector.transfer_write %0, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<4x4xi32>, tensor<4x4xi32>
    return %1 : tensor<4x4xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
