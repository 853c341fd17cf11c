module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer with a permutation map is unrolled without permuting its mask to match.",
  plumb.inputs = [
    [dense<-0.5> : tensor<1x1x1xf32>, dense<[[-0.5, 0.0]]> : vector<1x2xf32>, dense<[[true, false]]> : vector<1x2xi1>, 0 : index]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: vector<1x2xf32>, %arg2: vector<1x2xi1>, %arg3: index) -> tensor<1x1x1xf32> {
    %0 = vector.transfer_write %arg1, %arg0[%arg3, %arg3, %arg3], %arg2 {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d2)>} : vector<1x2xf32>, tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, 0 : index, dense<[[true, false, false, false, false, false, false]]> : vector<1x7xi1>, 0.0 : f32]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: index, %arg2: vector<1x7xi1>, %arg3: f32) -> vector<7x1xf32> {
    %0 = vector.transfer_read %arg0[%arg1, %arg1, %arg1], %arg3, %arg2 {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d1, d0)>} : tensor<1x1x1xf32>, vector<7x1xf32>
    return %0 : vector<7x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,lower-affine,convert-scf-to-cf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[[[[-2.0], [-3.0]]]]> : tensor<1x1x2x1xf32>, 0 : index, dense<[[[true, true]], [[false, false]], [[false, false]], [[false, false]]]> : vector<4x1x2xi1>, 0.0 : f32]]
} {
  func.func @f(%arg0: tensor<1x1x2x1xf32>, %arg1: index, %arg2: vector<4x1x2xi1>, %arg3: f32) -> vector<2x4x1xf32> {
    %0 = vector.transfer_read %arg0[%arg1, %arg1, %arg1, %arg1], %arg3, %arg2 {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2, d3) -> (d2, d0, d1)>} : tensor<1x1x2x1xf32>, vector<2x4x1xf32>
    return %0 : vector<2x4x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,lower-affine,convert-scf-to-cf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
