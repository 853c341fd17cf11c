module attributes {
  plumb.format = 1,
  plumb.cause = "With an empty parallel loop, the op that the scaling variant makes fails the check of its index ranges.",
  plumb.catalogue = {actual = "'linalg.generic' op unexpected result less than N at expression #N in (dN) -> (dN)", expected = "valid IR", input = "exotic", releases = "16 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.split_reduction",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.split_reduction",
     site = "unexpected result less than", types = ["empty"], flags = ["use_scaling_algorithm"]}],
  plumb.inputs = [
    [dense<> : tensor<0x2xf32>, dense<> : tensor<0xf32>]]
} {
  func.func @f(%arg0: tensor<0x2xf32>, %arg1: tensor<0xf32>) -> tensor<0xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<0x2xf32>) outs(%arg1 : tensor<0xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<0xf32>
    return %0 : tensor<0xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
