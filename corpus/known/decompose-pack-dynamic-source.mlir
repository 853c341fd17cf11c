module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic size of the source is used as a static one.",
  plumb.catalogue = {actual = "'linalg.transpose' op dim(result, N) = N doesn't match dim(input, permutationN) = N", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.linalg.decompose_pack_unpack",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.apply_patterns.linalg.decompose_pack_unpack",
     site = ["doesn't match dim", "size mismatch"], ops = ["linalg.pack|linalg.unpack"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[1], [2], [3], [4], [5]]> : tensor<5x1xi32>, dense<[[[1, 2, 3, 4, 5]]]> : tensor<1x1x5xi32>]]
} {
  func.func @f(%arg0: tensor<?x1xi32>, %arg1: tensor<1x1x5xi32>) -> tensor<1x1x5xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [5] into %arg1 : tensor<?x1xi32> -> tensor<1x1x5xi32>
    return %pack : tensor<1x1x5xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
