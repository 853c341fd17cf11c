module attributes {
  plumb.format = 1,
  plumb.cause = "The mask of a permuted transfer is made from the buffer's last dimension.",
  plumb.catalogue = {actual = "0", expected = "5", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.apply_patterns.vector.materialize_masks",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.apply_patterns.vector.materialize_masks",
     ops = ["vector.transfer_*"], flags = ["permuted"]}],
  plumb.inputs = [
    [dense<[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18]]]> : tensor<3x3x2xindex>, dense<true> : vector<4xi1>, 0 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<3x3x2xindex>, %arg1: vector<4xi1>, %arg2: index, %arg3: index) -> vector<4xindex> {
    %0 = vector.transfer_read %arg0[%arg3, %arg3, %arg3], %arg2, %arg1 {permutation_map = affine_map<(d0, d1, d2) -> (d1)>} : memref<3x3x2xindex>, vector<4xindex>
    return %0 : vector<4xindex>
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
