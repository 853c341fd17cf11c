module attributes {
  plumb.format = 1,
  plumb.cause = "The split takes the size of the reduced dimension from each operand, and divides it even where that operand has it dynamic, so the expand_shape has a negative size.",
  plumb.catalogue = {actual = "'tensor.expand_shape' op expected dimension N of collapsed type to be static value of N", expected = "valid IR", input = "ordinary", releases = "16 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.split_reduction",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.split_reduction",
     site = ["'tensor.expand_shape' op expected dimension", "inferred input/output operand", "the output does not parse"],
     ops = ["linalg.*"], types = ["dynamic"]},
    {kind = "invalid-ir", step = "one-shot-bufferize",
     site = "'memref.expand_shape' op collapsed dim", ops = ["tensor.expand_shape"],
     types = ["dynamic"], flags = ["after-transform.structured.split_reduction"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5]> : tensor<5xi32>, dense<[1.0, 2.0, 3.0, 4.0, 5.0]> : tensor<5xf32>, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<5xi32>, %arg1: tensor<?xf32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<5xi32>, tensor<?xf32>) outs(%arg2 : tensor<f32>) {
    ^bb0(%in: i32, %in_0: f32, %out: f32):
      %1 = arith.addf %out, %in_0 : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 5 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.step = "transform.structured.split_reduction",
  plumb.match = [
    {flags = ["permuted"], kind = "invalid-ir", ops = ["linalg.generic"], site = ["the output does not parse: expected non-function type"], step = "transform.structured.split_reduction", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[1], [2]]> : tensor<2x1xi32>, dense<0> : tensor<1xi32>, dense<[1, 2]> : tensor<2xi32>]]
} {
  func.func @f(%arg0: tensor<?x?xi32>, %arg1: tensor<1xi32>, %arg2: tensor<2xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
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
