module attributes {
  plumb.format = 1,
  plumb.cause = "The scaling variant gives a wrong result for a reduction of i1.",
  plumb.inputs = [
    [dense<[true, true, false]> : tensor<3xi1>, dense<true> : tensor<i1>]]
} {
  func.func @f(%arg0: tensor<3xi1>, %arg1: tensor<i1>) -> tensor<i1> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<3xi1>) outs(%arg1 : tensor<i1>) {
    ^bb0(%in: i1, %out: i1):
      %1 = arith.addi %out, %in : i1
      linalg.yield %1 : i1
    } -> tensor<i1>
    return %0 : tensor<i1>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
