module attributes {
  plumb.format = 1,
  plumb.cause = "The decompositions of pack and unpack mishandle permuted outer dimensions.",
  plumb.catalogue = {actual = "'linalg.transpose' op dim(result, N) = N doesn't match dim(input, permutationN) = N", expected = "valid IR", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.linalg.decompose_pack_unpack",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.linalg.decompose_pack_unpack",
     site = "doesn't match dim", ops = ["linalg.pack"],
     without = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[1, 2]], [[3, 4]], [[5, 6]]]> : tensor<3x1x2xi32>, dense<[[[[[1, 2, 3]]]], [[[[4, 5, 6]]]]]> : tensor<2x1x1x1x3xi32>]]
} {
  func.func @f(%arg0: tensor<3x1x2xi32>, %arg1: tensor<2x1x1x1x3xi32>) -> tensor<2x1x1x1x3xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [2, 0] inner_tiles = [1, 3] into %arg1 : tensor<3x1x2xi32> -> tensor<2x1x1x1x3xi32>
    return %pack : tensor<2x1x1x1x3xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
  plumb.cause = "With permuted outer dimensions, the slice is given offsets for another rank.",
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.linalg.decompose_pack_unpack",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.linalg.decompose_pack_unpack",
     site = "offset values, got", ops = ["linalg.unpack|linalg.pack"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3]]> : tensor<1x3xi32>, dense<[[[1, 2, 3]], [[4, 5, 6]], [[7, 8, 9]]]> : tensor<3x1x3xi32>]]
} {
  func.func @f(%arg0: tensor<1x3xi32>, %arg1: tensor<3x1x3xi32>) -> tensor<1x3xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [3] into %arg0 : tensor<3x1x3xi32> -> tensor<1x3xi32>
    return %unpack : tensor<1x3xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
  plumb.step = "transform.apply_patterns.linalg.decompose_pack_unpack",
  plumb.match = [
    {kind = "invalid-ir", ops = ["linalg.unpack"], site = ["slice along dimension N runs out-of-bounds: N >= N"], step = "transform.apply_patterns.linalg.decompose_pack_unpack"}],
  plumb.inputs = [
    [dense<[[[[1.0]], [[2.0]]], [[[3.0]], [[4.0]]]]> : tensor<2x2x1x1xf32>, dense<0.0> : tensor<2x1x2xf32>]]
} {
  func.func @f(%arg0: tensor<2x2x1x1xf32>, %arg1: tensor<2x1x2xf32>) -> tensor<2x1x2xf32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x2x1x1xf32> -> tensor<2x1x2xf32>
    return %unpack : tensor<2x1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
