module attributes {
  plumb.format = 1,
  plumb.cause = "A leading unit dimension is dropped from a transfer, although it may be out of bounds.",
  plumb.catalogue = {actual = "an access past the end of a buffer", expected = "a defined result", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "transform.apply_patterns.vector.cast_away_vector_leading_one_dim",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "transform.apply_patterns.vector.cast_away_vector_leading_one_dim",
     ops = ["vector.transfer_*"]}],
  plumb.inputs = [
    [dense<-1> : tensor<1x1xindex>, 1 : index, 0 : index, 3 : index]]
} {
  func.func @f(%arg0: tensor<1x1xindex>, %arg1: index, %arg2: index, %arg3: index) -> vector<1x4xindex> {
    %0 = vector.transfer_read %arg0[%arg3, %arg2], %arg1 : tensor<1x1xindex>, vector<1x4xindex>
    return %0 : vector<1x4xindex>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.cast_away_vector_leading_one_dim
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
