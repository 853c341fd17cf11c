module attributes {
  plumb.format = 1,
  plumb.cause = "Rewrites make an empty slice at the very end of a dimension, such as one of static size 0, which the slice verifier calls out of bounds.",
  plumb.catalogue = {actual = "offset N is out-of-bounds: N >= N", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "*", site = "offset N is out-of-bounds", types = ["empty"]},
    {kind = "invalid-ir", step = "canonicalize", site = "offset N is out-of-bounds",
     ops = ["tensor.extract_slice|memref.subview"],
     flags = ["after-transform.structured.tile*|after-transform.structured.split|after-transform.structured.fuse"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi32>, dense<1.0> : tensor<1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>, dense<0.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>, %arg3: tensor<1x1x1x1xf32>) -> tensor<1x1x1xf32> {
    %reduced:2 = linalg.reduce ins(%arg3, %arg0 : tensor<1x1x1x1xf32>, tensor<1x1x1x1xi32>) outs(%arg1, %arg2 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) dimensions = [0] 
      (%in: f32, %in_0: i32, %init: f32, %init_1: f32) {
        linalg.yield %init, %init_1 : f32, f32
      }
    return %reduced#1 : tensor<1x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.split %tiled_linalg_op after 1  {dimension = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,one-shot-bufferize,canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "one-shot-bufferize",
  plumb.inputs = [
    [dense<> : tensor<0xf32>, 1.0 : f32]]
} {
  func.func @f(%arg0: tensor<0xf32>, %arg1: f32) -> tensor<0xf32> {
    %padded = tensor.pad %arg0 nofold low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : f32
    } : tensor<0xf32> to tensor<0xf32>
    return %padded : tensor<0xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<> : tensor<0x1xf32>, dense<> : tensor<0xf32>]]
} {
  func.func @f(%arg0: tensor<0x1xf32>, %arg1: tensor<0xf32>) -> tensor<0xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<0x1xf32>) outs(%arg1 : tensor<0xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<0xf32>
    return %0 : tensor<0xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.split",
  plumb.inputs = [
    [dense<> : tensor<1x1x0xf32>, dense<> : tensor<1x0xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x?xf32>, %arg1: tensor<1x0xf32>) -> tensor<1x0xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x?xf32>) outs(%arg1 : tensor<1x0xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1x0xf32>
    return %0 : tensor<1x0xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 3  {dimension = 2 : i64} : !transform.any_op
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
  plumb.step = "transform.structured.fuse",
  plumb.inputs = [
    [dense<> : tensor<1x0xi32>, dense<> : tensor<1x0xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x?xi32>, %arg1: tensor<1x0xi32>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x?xi32>, tensor<1x0xi32>) outs(%arg2 : tensor<1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
  plumb.step = "transform.structured.tile_reduction_using_forall",
  plumb.inputs = [
    [dense<> : tensor<1x0xf32>, dense<> : tensor<1x0xf32>, dense<> : tensor<0xf32>]]
} {
  func.func @f(%arg0: tensor<1x?xf32>, %arg1: tensor<1x0xf32>, %arg2: tensor<0xf32>) -> tensor<0xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<1x?xf32>, tensor<1x0xf32>) outs(%arg2 : tensor<0xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.addf %out, %in_0 : f32
      linalg.yield %1 : f32
    } -> tensor<0xf32>
    return %0 : tensor<0xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "transform.structured.pad",
  plumb.inputs = [
    [dense<> : tensor<0x1xi32>, dense<> : tensor<1x1x0x1xi32>]]
} {
  func.func @f(%arg0: tensor<0x1xi32>, %arg1: tensor<1x1x0x1xi32>) -> tensor<0x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>], iterator_types = ["reduction", "reduction", "parallel", "parallel"]} ins(%arg1 : tensor<1x1x0x1xi32>) outs(%arg0 : tensor<0x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<0x1xi32>
    return %0 : tensor<0x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [6, 3] {padding_dimensions = [2, 3], padding_values = [1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "transform.structured.interchange",
  plumb.inputs = [
    [dense<> : tensor<0x1xf32>, dense<> : tensor<0x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1xf32>, %arg1: tensor<0x1xf32>) -> tensor<0x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x1xf32>) outs(%arg1 : tensor<0x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<0x1xf32>
    return %0 : tensor<0x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.interchange %tiled_linalg_op iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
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
    [dense<1.0> : tensor<1xf32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<?xf32>, %arg1: index) -> tensor<?xf32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%c1] [%arg1] [1] : tensor<?xf32> to tensor<?xf32>
    return %extracted_slice : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.tile_using_for",
  plumb.inputs = [
    [dense<> : tensor<0xf32>, dense<> : tensor<1x0xf32>]]
} {
  func.func @f(%arg0: tensor<0xf32>, %arg1: tensor<1x?xf32>) -> tensor<0xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg1 : tensor<1x?xf32>) outs(%arg0 : tensor<0xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<0xf32>
    return %0 : tensor<0xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
