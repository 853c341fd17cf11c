module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer_read of a pad reads its source instead, also along dimensions that have no bounds check.",
  plumb.catalogue = {actual = "an access past the end of a buffer", expected = "a defined result", input = "ordinary", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "transform.apply_patterns.linalg.pad_vectorization",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "transform.apply_patterns.linalg.pad_vectorization|transform.structured.vectorize_children*",
     ops = ["tensor.pad", "vector.transfer_read"]}],
  plumb.inputs = [
    [dense<[[1], [2], [3]]> : tensor<3x1xi32>, 1 : i32, 2 : index, 1 : index, -34 : i32]]
} {
  func.func @f(%arg0: tensor<3x1xi32>, %arg1: i32, %arg2: index, %arg3: index, %arg4: i32) -> vector<i32> {
    %padded = tensor.pad %arg0 low[0, 0] high[0, 1] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg1 : i32
    } : tensor<3x1xi32> to tensor<3x2xi32>
    %0 = vector.transfer_read %padded[%arg2, %arg3], %arg4 : tensor<3x2xi32>, vector<i32>
    return %0 : vector<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.pad_vectorization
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
