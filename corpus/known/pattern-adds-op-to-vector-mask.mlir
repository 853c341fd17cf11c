module attributes {
  plumb.format = 1,
  plumb.cause = "Patterns put new ops in a vector.mask's region, which may hold only one.",
  plumb.catalogue = {actual = "'vector.mask' op expects only one operation to mask", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<-1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<1xi32>) {
    ^bb0(%out: i32):
      %c1_i32 = arith.constant 1 : i32
      linalg.yield %c1_i32 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [8] : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c5 iter_args(%arg3 = %arg1) -> (tensor<1xf32>) {
      %1 = affine.min affine_map<(d0) -> (-d0 + 1, 5)>(%arg2)
      %extracted_slice = tensor.extract_slice %arg0[%arg2] [%1] [1] : tensor<1xf32> to tensor<?xf32>
      %extracted_slice_0 = tensor.extract_slice %arg3[%arg2] [%1] [1] : tensor<1xf32> to tensor<?xf32>
      %c0_1 = arith.constant 0 : index
      %c0_2 = arith.constant 0 : index
      %2 = ub.poison : f32
      %3 = vector.create_mask %c0_1 : vector<8xi1>
      %4 = vector.mask %3 { vector.transfer_read %extracted_slice[%c0_2], %2 {in_bounds = [true]} : tensor<?xf32>, vector<8xf32> } : vector<8xi1> -> vector<8xf32>
      %c0_3 = arith.constant 0 : index
      %5 = vector.mask %3 { vector.transfer_write %4, %extracted_slice_0[%c0_3] {in_bounds = [true]} : vector<8xf32>, tensor<?xf32> } : vector<8xi1> -> tensor<?xf32>
      %inserted_slice = tensor.insert_slice %5 into %arg3[%arg2] [%1] [1] : tensor<?xf32> into tensor<1xf32>
      scf.yield %inserted_slice : tensor<1xf32>
    }
    return %0 : tensor<1xf32>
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
  plumb.cause = "The pass puts extf and truncf inside a vector.mask.",
  plumb.verdict = "invalid-ir",
  plumb.step = "arith-emulate-unsupported-floats",
  plumb.match = [
    {kind = "invalid-ir", step = "arith-emulate-unsupported-floats",
     site = "expects only one operation to mask", ops = ["vector.mask"]}],
  plumb.inputs = [
    [1.0 : f16, dense<true> : vector<1xi1>, dense<1.0> : vector<1xf16>]]
} {
  func.func @f(%arg0: f16, %arg1: vector<1xi1>, %arg2: vector<1xf16>) -> f16 {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [0] : vector<1xf16> to f16 } : vector<1xi1> -> f16
    return %0 : f16
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=bf16,f16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "arith-emulate-unsupported-floats",
  plumb.inputs = [
    [dense<1.0> : vector<1xf16>, dense<false> : vector<1xi1>, 0.0 : f16]]
} {
  func.func @f(%arg0: vector<1xf16>, %arg1: vector<1xi1>, %arg2: f16) -> f16 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0, %arg2 : vector<1xf16> into f16 } : vector<1xi1> -> f16
    return %0 : f16
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=bf16,f16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A pattern puts new ops in a vector.mask's region, which may hold only one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.vector.materialize_masks",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.*|flatten-memref|fold-memref-alias-ops|arith-expand",
     site = "expects only one operation to mask"},
    {kind = "crash", step = "transform.apply_patterns.vector.materialize_masks",
     ops = ["vector.mask", "vector.transfer_*"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>, dense<-6> : vector<8xi32>, dense<[true, true, true, true, true, true, true, false]> : vector<8xi1>, dense<true> : vector<8xi1>, 8 : index]]
} {
  func.func @f(%arg0: memref<8xi32>, %arg1: vector<8xi32>, %arg2: vector<8xi1>, %arg3: vector<8xi1>, %arg4: index) {
    vector.mask %arg3 { vector.transfer_write %arg1, %arg0[%arg4], %arg2 : vector<8xi32>, memref<8xi32> } : vector<8xi1>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
      } : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "FoldTensorCastProducerOp puts a tensor.cast inside a vector.mask.",
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", site = "expects only one operation to mask",
     ops = ["vector.mask"]},
    {kind = "invalid-ir", step = "canonicalize", site = "type of return operand",
     ops = ["vector.mask", "vector.transfer_write", "tensor.cast"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<true> : tensor<1xi1>, dense<-55> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi1>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<57> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.select %arg1, %arg2, %arg0 : (tensor<1xi1>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
    %2 = tosa.mul %1, %1, %0 : (tensor<?xi32>, tensor<?xi32>, tensor<1xi8>) -> tensor<1xi32>
    return %2 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [8] : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),transform-interpreter,symbol-dce,canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
