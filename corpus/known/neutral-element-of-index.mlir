module attributes {
  plumb.format = 1,
  plumb.cause = "The neutral element of a min, max or and on index is built with a garbage bit width.",
  plumb.catalogue = {actual = "an integer constant's value has another bit width than its type", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.split_reduction",
  plumb.match = [
    {kind = "invalid-ir",
     step = "transform.structured.split_reduction|transform.structured.tile_reduction_using_for|transform.structured.tile_reduction_using_forall",
     site = "has another bit width than its type", ops = ["linalg.*"], types = ["index"]},
    {kind = "crash",
     step = "transform.structured.split_reduction|transform.structured.tile_reduction_using_for|transform.structured.tile_reduction_using_forall",
     site = "getIdentityValueAttr", ops = ["linalg.*"], types = ["index"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The neutral element of a reduction on index is made with a width that index lacks.",
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "affine-super-vectorize", ops = ["affine.for"],
     flags = ["vectorize-reductions"], types = ["index"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    return
  }
  func.func private @g0(%arg0: memref<?x4xi64>, %arg1: index) {
    %c-1_i64 = arith.constant -1 : i64
    %c0 = arith.constant 0 : index
    %0 = affine.for %arg2 = 1 to 2 iter_args(%arg3 = %arg1) -> (index) {
      %1 = affine.load %arg0[%c0, %c0 * 2 + 1] : memref<?x4xi64>
      %2 = arith.addi %1, %c-1_i64 : i64
      affine.store %2, %arg0[%c0, %arg2 + 1] : memref<?x4xi64>
      %3 = arith.maxsi %arg3, %arg2 : index
      affine.yield %3 : index
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
