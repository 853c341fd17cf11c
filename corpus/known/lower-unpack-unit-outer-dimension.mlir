module attributes {
  plumb.format = 1,
  plumb.cause = "An unpack whose outer dimensions are all 1 is taken for a slice, although it transposes.",
  plumb.catalogue = {actual = "4", expected = "2", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.lower_unpack",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["linalg.unpack"], step = "transform.structured.lower_unpack"}],
  plumb.inputs = [
    [dense<[[[1], [2]]]> : tensor<1x2x1xi32>, dense<[[[[[1, 2, 3], [4, 5, 6]]]]]> : tensor<1x1x1x2x3xi32>]]
} {
  func.func @f(%arg0: tensor<1x2x1xi32>, %arg1: tensor<1x1x1x2x3xi32>) -> tensor<1x2x1xi32> {
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %arg0 : tensor<1x1x1x2x3xi32> -> tensor<1x2x1xi32>
    return %unpack : tensor<1x2x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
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
  plumb.step = "transform.structured.lower_unpack",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.lower_unpack",
     site = ["runs out-of-bounds", "expected type to be"], ops = ["linalg.unpack"]}],
  plumb.inputs = [
    [dense<[[[2, 1]], [[0, -1]], [[1, 2]]]> : tensor<3x1x2xi32>, dense<-1> : tensor<6x1xi32>]]
} {
  func.func @f(%arg0: tensor<3x1x2xi32>, %arg1: tensor<6x1xi32>) -> tensor<6x1xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<3x1x2xi32> -> tensor<6x1xi32>
    return %unpack : tensor<6x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @step_1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.unpack">) -> (!transform.op<"linalg.unpack">, !transform.op<"linalg.unpack">, !transform.op<"linalg.unpack">)
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %1#0 tile_sizes [2] : (!transform.op<"linalg.unpack">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step_1},transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "memory-error",
  plumb.step = "transform.structured.lower_unpack",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["linalg.unpack"], step = "transform.structured.lower_unpack", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[1.0]], [[2.0]]]> : tensor<2x1x1xf32>, dense<[[[[[1.0], [2.0], [3.0]]]]]> : tensor<1x1x1x3x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1x1xf32>, %arg1: tensor<1x1x1x3x1xf32>) -> tensor<?x1x1xf32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 2, 0] inner_dims_pos = [0, 1] inner_tiles = [3, 1] into %arg0 : tensor<1x1x1x3x1xf32> -> tensor<?x1x1xf32>
    return %unpack : tensor<?x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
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
