module attributes {
  plumb.format = 1,
  plumb.cause = "A constant in an output map is read as a dimension.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189166",
  plumb.catalogue = {actual = "an access past the end of a buffer", expected = "a defined result", input = "exotic", releases = "20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "transform.structured.tile_reduction_using_for",
  plumb.chance,
  plumb.match = [
    {kind = "invalid-ir|wrong-code", step = "transform.structured.tile_reduction_using_for*",
     ops = ["linalg.generic"], flags = ["constant-index"]}],
  plumb.inputs = [
    [dense<[[1.0], [2.0]]> : tensor<2x1xf32>, dense<[[1.0], [2.0]]> : tensor<2x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1xf32>, %arg1: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, 0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<?x1xf32>) outs(%arg1 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.chance,
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0, 0)>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.chance,
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<-1> : tensor<i32>, dense<-1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<i32>, %arg2: tensor<1xi32>) -> tensor<i32> {
    %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xi32>) outs(%arg2, %arg1 : tensor<1xi32>, tensor<i32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      %1 = arith.addi %in, %out : i32
      %2 = arith.addi %out_0, %in : i32
      linalg.yield %1, %2 : i32, i32
    } -> (tensor<1xi32>, tensor<i32>)
    return %0#1 : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op:3, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
