module attributes {
  plumb.format = 1,
  plumb.cause = "The neutral element of a min, max or and on index is built with a garbage bit width.",
  plumb.match = [
    {kind = "invalid-ir",
     step = "transform.structured.split_reduction|transform.structured.tile_reduction_using_for|transform.structured.tile_reduction_using_forall",
     site = "has another bit width than its type", ops = ["linalg.*"], types = ["index"]},
    {kind = "crash",
     step = "transform.structured.split_reduction|transform.structured.tile_reduction_using_for|transform.structured.tile_reduction_using_forall",
     site = "getIdentityValueAttr", ops = ["linalg.*"], types = ["index"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.split_reduction",
  plumb.inputs = [
    [dense<[2, 1]> : tensor<2xindex>, dense<0> : tensor<index>]]
} {
  func.func @f(%arg0: tensor<2xindex>, %arg1: tensor<index>) -> tensor<index> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xindex>) outs(%arg1 : tensor<index>) {
    ^bb0(%in: index, %out: index):
      %1 = arith.maxsi %out, %in : index
      linalg.yield %1 : index
    } -> tensor<index>
    return %0 : tensor<index>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "transform.structured.tile_reduction_using_for",
  plumb.inputs = [
    [dense<1> : tensor<1xindex>, dense<1> : tensor<index>]]
} {
  func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<index>) -> tensor<index> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xindex>) outs(%arg1 : tensor<index>) {
    ^bb0(%in: index, %out: index):
      %1 = arith.maxsi %out, %in : index
      linalg.yield %1 : index
    } -> tensor<index>
    return %0 : tensor<index>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
    [dense<-46> : tensor<1xindex>, dense<1> : tensor<index>, dense<1> : tensor<index>]]
} {
  func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<index>, %arg2: tensor<index>) -> tensor<index> {
    %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xindex>) outs(%arg2, %arg1 : tensor<index>, tensor<index>) {
    ^bb0(%in: index, %out: index, %out_0: index):
      %1 = arith.addi %out, %in : index
      %2 = arith.maxsi %out_0, %in : index
      linalg.yield %1, %2 : index, index
    } -> (tensor<index>, tensor<index>)
    return %0#0 : tensor<index>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op:3, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by tile_sizes = [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
