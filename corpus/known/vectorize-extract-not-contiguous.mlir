module attributes {
  plumb.format = 1,
  plumb.cause = "An index that adds the loop's index to a multiple of it is taken for a contiguous one.",
  plumb.catalogue = {actual = "an access past the end of a buffer", expected = "a defined result", input = "exotic", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["linalg.generic", "linalg.index", "tensor.extract"], step = "transform.structured.vectorize", types = ["index"]}],
  plumb.inputs = [
    [dense<0> : tensor<1xindex>, dense<0> : tensor<2xindex>, -1 : index]]
} {
  func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<2xindex>, %arg2: index) -> tensor<2xindex> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg1 : tensor<2xindex>) {
    ^bb0(%out: index):
      %1 = linalg.index 0 : index
      %2 = arith.muli %1, %arg2 : index
      %3 = arith.addi %1, %2 : index
      %extracted = tensor.extract %arg0[%3] : tensor<1xindex>
      linalg.yield %extracted : index
    } -> tensor<2xindex>
    return %0 : tensor<2xindex>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 : !transform.any_op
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
