module attributes {
  plumb.format = 1,
  plumb.cause = "A masked transfer with a passthru keeps its vector.mask, and is then expanded inside it.",
  plumb.catalogue = {actual = "'vector.mask' op expects only one operation to mask", expected = "valid IR", input = "ordinary", releases = "16 17 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-llvm", site = "expects only one operation to mask", ops = ["vector.transfer_read"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, 6 : index, dense<[false, false, true, false, false, false, true, true, false, false, false, false, true, false, true, true]> : vector<16xi1>, dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]> : vector<16xf32>, 0.0 : f32]]
} {
  func.func @vector_mask_passthru(%arg0: tensor<1xf32>, %arg1: index, %arg2: vector<16xi1>, %arg3: vector<16xf32>, %arg4: f32) -> vector<16xf32> {
    %0 = vector.mask %arg2, %arg3 { vector.transfer_read %arg0[%arg1], %arg4 : tensor<1xf32>, vector<16xf32> } : vector<16xi1> -> vector<16xf32>
    return %0 : vector<16xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-scf", site = "expects only one operation to mask", ops = ["vector.mask", "vector.transfer_read"]}],
  plumb.inputs = [
    [dense<-41> : tensor<1xi32>, dense<[true, false, true, true, true, false]> : vector<6xi1>, dense<[true, false, false, false, true, false]> : vector<6xi1>, dense<[1, 2, 3, 4, 5, 6]> : vector<6xi32>, 1 : i32, 0 : index]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: vector<6xi1>, %arg2: vector<6xi1>, %arg3: vector<6xi32>, %arg4: i32, %arg5: index) -> vector<6xi32> {
    %0 = vector.mask %arg2, %arg3 { vector.transfer_read %arg0[%arg5], %arg4, %arg1 : tensor<1xi32>, vector<6xi32> } : vector<6xi1> -> vector<6xi32>
    return %0 : vector<6xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=0 lower-tensors})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-scf", site = "expects a MaskableOpInterface", ops = ["vector.mask", "vector.transfer_read"]}],
  plumb.inputs = [
    [dense<[1, 2]> : tensor<2xi32>, dense<[-41, 7]> : vector<2xi32>, dense<true> : vector<2xi1>, 0 : index]]
} {
  func.func @f(%arg0: memref<2xi32, strided<[?], offset: ?>>, %arg1: vector<2xi32>, %arg2: vector<2xi1>, %arg3: index) -> vector<2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.mask %arg2, %arg1 { vector.transfer_read %arg0[%arg3], %c0_i32 {in_bounds = [true]} : memref<2xi32, strided<[?], offset: ?>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
