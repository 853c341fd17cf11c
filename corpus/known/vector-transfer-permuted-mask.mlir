module attributes {
  plumb.format = 1,
  plumb.cause = "The lowerings of a masked transfer get the mask wrong when its map permutes or skips dimensions.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/144893",
  plumb.catalogue = {actual = "an access past the end of a buffer", expected = "a defined result", input = "ordinary", releases = "16 17 19 20 21 22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-scf|transform.apply_patterns.vector.*",
     site = "inferred mask type", ops = ["vector.transfer_*"]},
    {kind = "wrong-code", step = "convert-vector-to-scf|convert-vector-to-llvm", ops = ["vector.transfer_*"],
     flags = ["masked", "permuted"]},
    {kind = "wrong-code", step = "convert-vector-to-scf|convert-vector-to-llvm",
     ops = ["vector.transfer_*", "vector.mask"], flags = ["permuted"]}],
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
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "memory-error",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2, d0, 0)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1 : tensor<1x1x1xf32>) outs(%arg0 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [4, 2, 2] : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,func.func(lower-vector-multi-reduction),func.func(lower-vector-mask),one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm)",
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
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.vector.lower_multi_reduction",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, 0 : index, dense<[[1.0, 0.0]]> : vector<1x2xf32>, dense<[[true, false]]> : vector<1x2xi1>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: index, %arg2: vector<1x2xf32>, %arg3: vector<1x2xi1>) -> tensor<1x1x1xf32> {
    %0 = vector.mask %arg3 { vector.transfer_write %arg2, %arg0[%arg1, %arg1, %arg1] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d2)>} : vector<1x2xf32>, tensor<1x1x1xf32> } : vector<1x2xi1> -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_masked_transfers
      } : !transform.any_op
      %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %1 {
        transform.apply_patterns.vector.transfer_permutation_patterns
      } : !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
        transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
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
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.vectorize_children_and_apply_patterns", site = "inferred mask type", ops = ["vector.transfer_*"], flags = ["permuted"]}],
  plumb.inputs = [
    [2 : index, dense<true> : vector<1x2xi1>, dense<[[[1.0], [2.0], [3.0]]]> : tensor<1x3x1xf32>, dense<[[1.0, 2.0]]> : vector<1x2xf32>, 2 : index, 0 : index]]
} {
  func.func @f(%arg0: index, %arg1: vector<1x2xi1>, %arg2: tensor<1x3x1xf32>, %arg3: vector<1x2xf32>, %arg4: index, %arg5: index) -> tensor<1x3x1xf32> {
    %0 = vector.transfer_write %arg3, %arg2[%arg5, %arg4, %arg0], %arg1 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1, d2) -> (d0, d2)>} : vector<1x2xf32>, tensor<1x3x1xf32>
    return %0 : tensor<1x3x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.vectorize_children_and_apply_patterns %1#0 : (!transform.any_op) -> !transform.any_op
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
