module attributes {
  plumb.format = 1,
  plumb.cause = "An operand is padded as if its subscript were one loop, with no stride, that rises.",
  plumb.catalogue = {actual = "'linalg.generic' op unexpected result less than N at expression #N in (dN) -> (dN, -dN + N)", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.pad",
  plumb.match = [
    {kind = "invalid-ir|wrong-code", step = "transform.structured.pad",
     site = "unexpected result less than", ops = ["linalg.generic"], flags = ["window"]}],
  plumb.inputs = [
    [dense<4> : tensor<1x4xi32>]]
} {
  func.func @f(%arg0: tensor<1x4xi32>) -> tensor<1x4xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 3)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x4xi32>) outs(%arg0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x4xi32>
    return %0 : tensor<1x4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.interchange %0 iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %1 pad_to_multiple_of [6, 4] {padding_dimensions = [0, 1], padding_values = [1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.cause = "An operand whose subscript has a stride is padded as if it had none.",
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.pad",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.pad", site = "inferred input/output operand", ops = ["linalg.generic"], flags = ["window"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<-1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0 * 2)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xi32>) outs(%arg1 : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [3] {padding_dimensions = [0], padding_values = [1 : i32, 1 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "transform.structured.pad",
  plumb.match = [
    {kind = "wrong-code", step = "transform.structured.pad", ops = ["linalg.generic"], flags = ["window"], got = "undefined|memory-error"}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, 0, d1 * 2, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x1x1xf32>) outs(%arg1 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %padded, %pad, %copy = transform.structured.pad %transformed pad_to_multiple_of [3, 3] {padding_dimensions = [1, 2], padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.pad", site = "inferred input/output operand", ops = ["linalg.conv_*|linalg.depthwise_*|linalg.pooling_*"], flags = ["window"]}],
  plumb.inputs = [
    [dense<[[[[-1.5], [0.5], [-1.0]]]]> : tensor<1x1x3x1xf32>, dense<[[[[-2.0], [1.0]]]]> : tensor<1x1x2x1xf32>, dense<1.5> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x3x1xf32>, %arg1: tensor<1x1x2x1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = linalg.conv_2d_nchw_fchw {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x3x1xf32>, tensor<1x1x2x1xf32>) outs(%arg2 : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4, 6] {padding_dimensions = [1, 2], padding_values = [1.000000e+00 : f32, 1.000000e+00 : f32, 1.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
