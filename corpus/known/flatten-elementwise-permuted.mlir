module attributes {
  plumb.format = 1,
  plumb.cause = "An op with a permuted or broadcast operand is flattened.",
  plumb.catalogue = {actual = "'linalg.generic' op expected operand #N rank (N) to match the result rank of indexing_map (N)", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.flatten_elementwise",
  plumb.match = [
    {kind = "invalid-ir", step = "transform.structured.flatten_elementwise",
     site = "to match the result rank", ops = ["linalg.*"]},
    {kind = "invalid-ir|wrong-code", step = "transform.structured.flatten_elementwise",
     ops = ["linalg.generic"]},
    {kind = "invalid-ir", step = "one-shot-bufferize", site = "can only be extended/collapsed",
     flags = ["after-transform.structured.flatten_elementwise"]}],
  plumb.inputs = [
    [dense<0> : tensor<1x1xi32>, dense<-1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.generic">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.generic">) -> (!transform.op<"linalg.generic">, !transform.op<"linalg.generic">, !transform.op<"linalg.generic">)
      %2 = transform.structured.flatten_elementwise %1#0 : (!transform.op<"linalg.generic">) -> !transform.any_op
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
