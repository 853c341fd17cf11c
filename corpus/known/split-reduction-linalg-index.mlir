module attributes {
  plumb.format = 1,
  plumb.cause = "linalg.index is not remapped to the split loops.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/220505",
  plumb.catalogue = {actual = "0", expected = "1", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.split_reduction",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.split_reduction",
     ops = ["linalg.generic", "linalg.index"]}],
  plumb.inputs = [
    [dense<[[3, 1]]> : tensor<1x2xi32>, dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x2xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<1x2xi32>) outs(%arg1 : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.addi %2, %out : i32
      linalg.yield %3 : i32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.split_reduction",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<[[1.0], [2.0]]> : tensor<2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<2x1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg1 : tensor<2x1xf32>) outs(%arg0 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = linalg.index 1 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.uitofp %2 : i32 to f32
      %4 = arith.fptoui %3 : f32 to i32
      %5 = arith.uitofp %4 : i32 to f32
      %6 = arith.addf %5, %out : f32
      linalg.yield %6 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {inner_parallel, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
