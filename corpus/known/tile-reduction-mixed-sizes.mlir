module attributes {
  plumb.format = 1,
  plumb.cause = "Where a loop is static in one operand and dynamic in another, the partial result and the init of the final linalg.reduce disagree.",
  plumb.catalogue = {actual = "'linalg.reduce' op init dimensions N doesn't match input dimensions after reduction N", expected = "valid IR", input = "exotic", releases = "20 21 22", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.tile_reduction_using_for",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.tile_reduction_using_for*",
     site = "'linalg.reduce' op init dimensions", ops = ["linalg.generic"], types = ["dynamic"],
     without = ["constant-index"]}],
  plumb.inputs = [
    [dense<2> : tensor<1x1xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<?xi32>) -> tensor<?xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<?xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<?xi32>
    return %0 : tensor<?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
    [dense<-2> : tensor<1xi32>, dense<-2> : tensor<1x1xi32>, dense<2> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1x?xi32>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1xi32>, tensor<1x?xi32>) outs(%arg2 : tensor<1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
