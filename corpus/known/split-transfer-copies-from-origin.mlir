module attributes {
  plumb.format = 1,
  plumb.cause = "The slow path of a split write copies to the buffer's origin, not to the write's place.",
  plumb.catalogue = {actual = "-2.6167546e+36", expected = "1.0", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.apply_patterns.vector.split_transfer_full_partial",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.apply_patterns.vector.split_transfer_full_partial",
     ops = ["vector.transfer_write|affine.store"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0]]> : tensor<4x4xf32>, dense<[[1.0, 2.0]]> : vector<1x2xf32>, 3 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: vector<1x2xf32>, %arg2: index, %arg3: index) {
    vector.transfer_write %arg1, %arg0[%arg3, %arg2] : vector<1x2xf32>, memref<4x4xf32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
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
