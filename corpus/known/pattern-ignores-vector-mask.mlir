module attributes {
  plumb.format = 1,
  plumb.cause = "Patterns on a transfer overlook the vector.mask around it, or the mask that it has already.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/192966",
  plumb.catalogue = {actual = "1", expected = "-8", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize|fold",
     ops = ["vector.mask", "vector.transfer_write", "vector.transfer_*"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14], [15, 16, 17, 18, 19, 20, 21], [22, 23, 24, 25, 26, 27, 28], [29, 30, 31, 32, 33, 34, 35], [36, 37, 38, 39, 40, 41, 42]]> : tensor<6x7xi32>, dense<false> : vector<1xi1>, dense<-8> : vector<1xi32>, dense<-8> : vector<1xi32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<6x7xi32>, %arg1: vector<1xi1>, %arg2: vector<1xi32>, %arg3: vector<1xi32>, %arg4: index) -> tensor<6x7xi32> {
    %0 = vector.transfer_write %arg2, %arg0[%arg4, %arg4] {in_bounds = [true]} : vector<1xi32>, tensor<6x7xi32>
    %1 = vector.mask %arg1 { vector.transfer_write %arg3, %0[%arg4, %arg4] {in_bounds = [true]} : vector<1xi32>, tensor<6x7xi32> } : vector<1xi1> -> tensor<6x7xi32>
    return %1 : tensor<6x7xi32>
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

// -----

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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The mask of a vector.mask replaces the mask that the transfer in it already has.",
  plumb.verdict = "wrong-result",
  plumb.step = "lower-vector-mask",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "lower-vector-mask|transform.apply_patterns.vector.lower_masked_transfers",
     ops = ["vector.mask", "vector.transfer_*"], flags = ["masked"]}],
  plumb.inputs = [
    [0 : index, dense<1.0> : vector<1xf32>, dense<[-1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, 0.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0]> : tensor<16xf32>, dense<false> : vector<1xi1>, dense<true> : vector<1xi1>]]
} {
  func.func @f(%arg0: index, %arg1: vector<1xf32>, %arg2: tensor<16xf32>, %arg3: vector<1xi1>, %arg4: vector<1xi1>) -> tensor<16xf32> {
    %0 = vector.mask %arg4 { vector.transfer_write %arg1, %arg2[%arg0], %arg3 {in_bounds = [true]} : vector<1xf32>, tensor<16xf32> } : vector<1xi1> -> tensor<16xf32>
    return %0 : tensor<16xf32>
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
