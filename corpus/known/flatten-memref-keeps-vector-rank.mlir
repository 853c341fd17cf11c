module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer of several dimensions is put on the flat buffer.",
  plumb.catalogue = {actual = "'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "invalid-ir", step = "flatten-memref",
     site = ["requires a permutation_map", "permutation_map with input dims"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>, 13 : i32, 0 : index]]
} {
  func.func @f(%arg0: memref<4x4xi32>, %arg1: i32, %arg2: index) -> vector<2x4xi32> {
    %c2 = arith.constant 2 : index
    %0 = vector.transfer_read %arg0[%c2, %arg2], %arg1 {in_bounds = [false, true]} : memref<4x4xi32>, vector<2x4xi32>
    return %0 : vector<2x4xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "invalid-ir", ops = ["arith.constant", "memref.alloc", "vector.mask", "vector.transfer_read"], site = ["'vector.mask' op expects a T mask for the maskable operation"], step = "flatten-memref"}],
  plumb.inputs = [
    [dense<[[true, true, false, false], [true, true, false, false], [true, true, false, false], [true, true, false, false]]> : vector<4x4xi1>, 2 : i32]]
} {
  func.func @f(%arg0: vector<4x4xi1>, %arg1: i32) -> vector<4x4xi32> {
    %alloc = memref.alloc() : memref<4x4xi32>
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg0 { vector.transfer_read %alloc[%c0, %c0], %arg1 {in_bounds = [true, true]} : memref<4x4xi32>, vector<4x4xi32> } : vector<4x4xi1> -> vector<4x4xi32>
    return %0 : vector<4x4xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "invalid-ir", step = "flatten-memref", site = "'vector.mask' op expects a T mask", ops = ["vector.mask", "vector.transfer_write"]}],
  plumb.inputs = [
    [dense<true> : vector<1x1xi1>, dense<1> : vector<1x1xi32>, dense<true> : vector<1x1xi1>]]
} {
  func.func @f(%arg0: vector<1x1xi1>, %arg1: vector<1x1xi32>, %arg2: vector<1x1xi1>) {
    %alloca = memref.alloca() : memref<5x5xi32>
    %c0 = arith.constant 0 : index
    vector.mask %arg0 { vector.transfer_write %arg1, %alloca[%c0, %c0], %arg2 {in_bounds = [true, false]} : vector<1x1xi32>, memref<5x5xi32> } : vector<1x1xi1>
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
