module attributes {
  plumb.format = 1,
  plumb.cause = "The transfer that the split makes for the slow path is split again, without end.",
  plumb.catalogue = {actual = "no end", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "hang",
  plumb.step = "transform.apply_patterns.vector.split_transfer_full_partial",
  plumb.match = [
    {kind = "hang", step = "transform.apply_patterns.vector.split_transfer_full_partial",
     ops = ["vector.transfer_*"]}],
  plumb.inputs = [
    [dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]]> : tensor<6x2xi32>, 2 : index, dense<-26> : vector<1xi32>, 1 : index]]
} {
  func.func @f(%arg0: memref<6x2xi32>, %arg1: index, %arg2: vector<1xi32>, %arg3: index) {
    vector.transfer_write %arg2, %arg0[%arg1, %arg3] : vector<1xi32>, memref<6x2xi32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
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
