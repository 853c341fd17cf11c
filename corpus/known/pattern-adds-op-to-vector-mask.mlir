module attributes {
  plumb.format = 1,
  plumb.cause = "A pattern puts new ops in a vector.mask's region, which may hold only one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.vector.materialize_masks",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.*|flatten-memref|fold-memref-alias-ops|arith-expand",
     site = "expects only one operation to mask"},
    {kind = "crash", step = "transform.apply_patterns.vector.materialize_masks",
     ops = ["vector.mask", "vector.transfer_*"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>, dense<-6> : vector<8xi32>, dense<[true, true, true, true, true, true, true, false]> : vector<8xi1>, dense<true> : vector<8xi1>, 8 : index]]
} {
  func.func @f(%arg0: memref<8xi32>, %arg1: vector<8xi32>, %arg2: vector<8xi1>, %arg3: vector<8xi1>, %arg4: index) {
    vector.mask %arg3 { vector.transfer_write %arg1, %arg0[%arg4], %arg2 : vector<8xi32>, memref<8xi32> } : vector<8xi1>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
      } : !transform.any_op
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
