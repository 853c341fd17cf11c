module attributes {
  plumb.format = 1,
  plumb.cause = "Run-time verification rejects a valid operand whose subscript falls as the loop rises.",
  plumb.catalogue = {actual = "a failed assertion: dimension #1 of input/output operand #0 is incompatible with inferred dimension size", expected = "a defined result", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "generate-runtime-verification",
  plumb.match = [
    {kind = "wrong-code", step = "generate-runtime-verification", site = "is incompatible with inferred dimension size", ops = ["linalg.generic"], flags = ["reversed"]}],
  plumb.inputs = [
    [dense<[0, 1]> : tensor<2xi32>, dense<[[1, 1, -2, 0, 0]]> : tensor<1x5xi32>, dense<-1> : tensor<1x2xi32>]]
} {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1x5xi32>, %arg2: tensor<1x2xi32>) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 4)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x5xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = linalg.index 1 : index
      %extracted = tensor.extract %arg0[%1] : tensor<2xi32>
      linalg.yield %extracted : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.generic">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"linalg.generic">) -> (!transform.op<"linalg.generic">, !transform.op<"linalg.generic">, !transform.op<"linalg.generic">)
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %1#0 tile_sizes [2] : (!transform.op<"linalg.generic">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
