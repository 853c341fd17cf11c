module attributes {
  plumb.format = 1,
  plumb.cause = "The size of a result dimension that the output map indexes with 0 is reified as 0, and dropping unit dimensions makes such maps.",
  plumb.catalogue = {actual = "0.5", expected = "1.0", input = "exotic", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.match = [
    {kind = "wrong-code", step = "linalg-fold-unit-extent-dims", ops = ["linalg.generic"],
     types = ["dynamic"]},
    {kind = "wrong-code",
     step = "transform.structured.pad|resolve-shaped-type-result-dims|resolve-ranked-shaped-type-result-dims|one-shot-bufferize",
     ops = ["linalg.generic"], types = ["dynamic"], flags = ["constant-index"],
     got = "number|nan|+*|-*|shape|undefined|memory-error"},
    {kind = "invalid-ir", step = "fold", site = "'memref.cast' op operand type",
     ops = ["linalg.generic"], types = ["dynamic"], flags = ["constant-index"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<0.5> : tensor<f32>, dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>, %arg2: tensor<?xf32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xf32>) outs(%arg2 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%0 : tensor<?xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<f32>
    return %1 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {iterator_types = [#linalg.iterator_type<reduction>]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x1xi32>) -> index {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (0, d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<?x1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %out : i32
    } -> tensor<?x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x1xi32>
    return %dim : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "resolve-shaped-type-result-dims",
  plumb.inputs = [
    [dense<-1> : tensor<1xi32>, dense<-33> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<?x1xi32>) -> index {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0, d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xi32>) outs(%arg1 : tensor<?x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x1xi32>
    return %dim : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(resolve-shaped-type-result-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "memory-error",
  plumb.step = "one-shot-bufferize",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<?x1xi32>, %arg1: tensor<1xi32>) -> (tensor<?x1xi32>, tensor<?x1xi32>) {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0, d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xi32>) outs(%arg0 : tensor<?x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x1xi32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<?x1xi32>) outs(%0 : tensor<?x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x1xi32>
    return %0, %1 : tensor<?x1xi32>, tensor<?x1xi32>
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
  plumb.verdict = "memory-error",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<0.0> : tensor<1x1xf32>, dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1x?xf32>, %arg2: tensor<1x1xf32>) -> tensor<?xf32> {
    %c1 = arith.constant 1 : index
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<1x1xf32>) outs(%arg1 : tensor<1x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x?xf32>
    %dim = tensor.dim %0, %c1 : tensor<1x?xf32>
    %1 = tensor.empty(%dim) : tensor<?xf32>
    %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xf32>) outs(%1 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?xf32>
    return %2 : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<[[[[1.0], [2.0]], [[3.0], [4.0]]]]> : tensor<1x2x2x1xf32>, dense<[[[[1.0], [2.0]], [[3.0], [4.0]]]]> : tensor<1x2x2x1xf32>, dense<[[[1.0, 2.0], [3.0, 4.0]]]> : tensor<1x2x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x2x?xf32>, %arg1: tensor<?x2x2x1xf32>, %arg2: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x2x2x?xf32>) outs(%arg1 : tensor<?x2x2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2x2x1xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>], iterator_types = ["parallel", "reduction", "parallel", "parallel"]} ins(%0 : tensor<?x2x2x1xf32>) outs(%arg2 : tensor<1x2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1x2x2xf32>
    return %1 : tensor<1x2x2xf32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.pad",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, dense<-1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x?x1xf32>) -> tensor<1x?x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, 0, d2)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : tensor<1x1x1xf32>) outs(%arg1 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x?x1xf32>
    return %0 : tensor<1x?x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {padding_dimensions = [2], padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "fold",
  plumb.inputs = [
    [2 : index, dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: index, %arg1: tensor<1x2x1xf32>) -> tensor<?x?x1xf32> {
    %c1 = arith.constant 1 : index
    %0 = tensor.empty(%c1, %arg0) : tensor<?x?x1xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x2x1xf32>) outs(%0 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x?x1xf32>
    return %1 : tensor<?x?x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims,canonicalize,one-shot-bufferize,canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-linalg-to-loops",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<-1> : tensor<1x1xi32>, dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<?x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x1xi32>) outs(%arg0 : tensor<?x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x1xi32>
    return %0 : tensor<?x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "transform.structured.pad",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x?xf32>) -> tensor<1x?xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, 0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<1x?xf32>) {
    ^bb0(%out: f32):
      linalg.yield %out : f32
    } -> tensor<1x?xf32>
    return %0 : tensor<1x?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [6] {padding_dimensions = [0], padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32, 1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,one-shot-bufferize{bufferize-function-boundaries},generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
