module attributes {
  plumb.format = 1,
  plumb.cause = "The slice of a window operand gets a negative size when a loop of it is empty.",
  plumb.catalogue = {actual = "the run is undefined: tensor.extract_slice: a negative size", expected = "a defined result", input = "exotic", releases = "20 21 22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.split",
  plumb.match = [
    {expected = "number", flags = ["window"], got = "undefined", kind = "wrong-code", ops = ["linalg.generic"], step = "transform.structured.split", types = ["dynamic", "empty"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<> : tensor<0x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0 + d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : tensor<1x1xf32>) outs(%arg1 : tensor<?x?xi32>) {
    ^bb0(%in: f32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 2  {dimension = 2 : i64} : !transform.any_op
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
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.split",
  plumb.match = [
    {expected = "number", flags = ["window"], got = "undefined", kind = "wrong-code", ops = ["linalg.generic"], step = "transform.structured.split"}],
  plumb.inputs = [
    [1.0 : f32, dense<1.0> : tensor<1xf32>, dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: f32, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0 * 2)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg2 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %arg0 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.split %tiled_linalg_op after 3  {dimension = 0 : i64} : !transform.any_op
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
