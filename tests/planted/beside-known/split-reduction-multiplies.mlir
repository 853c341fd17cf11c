// PLUMB_PLANT=transform-interpreter fault=swap op=arith.addi to=arith.muli
// beside: split-reduction-linalg-index
// wrong-result: the partial sums become products.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[[3, 1, 4, 2]]> : tensor<1x4xi32>, dense<5> : tensor<1xi32>]]
} {
  func.func @f(%x: tensor<1x4xi32>, %init: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%x : tensor<1x4xi32>) outs(%init : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %row = linalg.index 0 : index
      %offset = arith.index_cast %row : index to i32
      %term = arith.addi %in, %offset : i32
      %1 = arith.addi %term, %out : i32
      linalg.yield %1 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
      %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
      %parts:4 = transform.structured.split_reduction %op {insert_split_dimension = 1 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)"
    }
  }
#-}
