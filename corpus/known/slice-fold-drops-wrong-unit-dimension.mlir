module attributes {
  plumb.format = 1,
  plumb.cause = "When a size of a rank-reducing slice folds to 1, canonicalization drops another unit dimension than the slice did.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/178118",
  plumb.catalogue = {actual = "2", expected = "3", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["arith.constant", "tensor.extract_slice"], step = "canonicalize"},
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.constant", "tensor.extract_slice"], step = "canonicalize",
     without = ["tensor.insert_slice"]}],
  plumb.inputs = [
    [0 : index, dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi32>]]
} {
  func.func @f(%arg0: index, %arg1: tensor<1x2x2xi32>) -> tensor<1x2xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg1[0, %c0, %arg0] [1, 2, 1] [1, 1, 1] : tensor<1x2x2xi32> to tensor<1x2xi32>
    return %extracted_slice : tensor<1x2xi32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize",
     site = ["inferred input/output operand", "runs out-of-bounds", "init dimensions", "collapsed dim size", "requires the same shape for all operands", "does not match the inferred type"],
     ops = ["tensor.extract_slice|memref.subview"]},
    {kind = "invalid-ir", step = "canonicalize", site = "cast incompatible",
     ops = ["tensor.extract_slice|memref.subview"], without = ["tensor.insert_slice"]},
    {kind = "wrong-code", step = "canonicalize", ops = ["tensor.extract_slice"],
     types = ["dynamic"], got = "undefined|shape"},
    {kind = "invalid-ir", step = "canonicalize",
     site = ["must equal memref rank", "incorrect number of indices", "index operand count"],
     ops = ["memref.subview"]},
    {kind = "invalid-ir", step = "canonicalize", site = "mismatch of result sizes",
     ops = ["tensor.extract_slice|tensor.insert_slice|memref.subview"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<[[[1.0], [4.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?x1xf32>) -> tensor<?x?xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1 : tensor<?x?x1xf32>) outs(%arg0 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.verdict = "memory-error",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<[[[1.0]], [[9.0]]]> : tensor<2x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<2x1x1xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d0)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1 : tensor<2x1x1xf32>) outs(%arg0 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [5, 3, 0] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %transformed by num_threads = [0, 0, 1] tile_sizes = [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x1xf32>) -> tensor<?x2xf32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%c1, 2, 1] [1, 1, 1] : tensor<1x2x1xf32> to tensor<?x2xf32>
    return %extracted_slice : tensor<?x2xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[1.0, 2.0]> : tensor<2xf32>, dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<2xf32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [%c1, %c2, 1] [1, 1, 1] : tensor<1x2x1xf32> to tensor<?x?xf32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%extracted_slice : tensor<?x?xf32>) outs(%arg0 : tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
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
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<[[[1.0, 2.0]]]> : tensor<1x1x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<1x1x2xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg1 : tensor<1x1x2xf32>) outs(%arg0 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by tile_sizes = [3, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[[[1]], [[2]]]]> : tensor<1x2x1x1xi32>, dense<[[[1], [2]]]> : tensor<1x2x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x?x?x1xi32>, %arg1: tensor<?x?x?xi32>) -> tensor<?x?x?xi32> {
    %reduced = linalg.reduce { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%arg0 : tensor<?x?x?x1xi32>) outs(%arg1 : tensor<?x?x?xi32>) dimensions = [3] 
    return %reduced : tensor<?x?x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 3] tile_sizes = [0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "canonicalize",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[[1], [2]]]> : tensor<1x2x1xi32>, true]]
} {
  func.func @f(%arg0: tensor<?x2x1xi32>, %arg1: i1) -> tensor<?x2x1xi32> {
    %0 = scf.if %arg1 -> (tensor<?x2x1xi32>) {
      %1 = tensor.empty() : tensor<2x2x1xi32>
      %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x2x1xi32>) outs(%1 : tensor<2x2x1xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %in : i32
      } -> tensor<2x2x1xi32>
      %cast = tensor.cast %2 : tensor<2x2x1xi32> to tensor<?x2x1xi32>
      scf.yield %cast : tensor<?x2x1xi32>
    } else {
      scf.yield %arg0 : tensor<?x2x1xi32>
    }
    return %0 : tensor<?x2x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,linalg-fold-unit-extent-dims)",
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[[[1.0, 2.0]], [[3.0, 4.0]]]]> : tensor<1x2x1x2xf32>, dense<0.0> : tensor<1x2x1x2xf32>]]
} {
  func.func @f(%arg0: tensor<?x?x1x2xf32>, %arg1: tensor<?x?x1x2xf32>) -> tensor<?x?x1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x?x1x2xf32>) outs(%arg1 : tensor<?x?x1x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x?x1x2xf32>
    return %0 : tensor<?x?x1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %tiled_linalg_op_0, %loops_1 = transform.structured.tile_using_for %tiled_linalg_op tile_sizes [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tensor.extract_slice", "tensor.parallel_insert_slice"],
     types = ["dynamic"], flags = ["after-transform.structured.tile_reduction_using_forall"]}],
  plumb.inputs = [
    [dense<58> : tensor<1x3xi32>, dense<[[[1], [2], [3]]]> : tensor<1x3x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x3xi32>, %arg1: tensor<1x3x1xi32>) -> tensor<1x3xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1 : tensor<1x3x1xi32>) outs(%arg0 : tensor<1x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<1x3xi32>
    return %0 : tensor<1x3xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [5, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %transformed by num_threads = [0, 0, 2] tile_sizes = [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
