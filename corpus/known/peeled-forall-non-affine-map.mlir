module attributes {
  plumb.format = 1,
  plumb.cause = "A map that multiplies two dimensions is built for a peeled loop around a tiled forall, and cannot be parsed again.",
  plumb.catalogue = {actual = "the output does not parse: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-fuse-elementwise-ops",
  plumb.match = [
    {kind = "invalid-ir", step = "linalg-fuse-elementwise-ops", site = "non-affine expression",
     flags = ["after-scf-for-loop-peeling"]}],
  plumb.inputs = [
    [dense<-6> : tensor<1xi32>, dense<1> : tensor<i32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xi32>) outs(%arg1 : tensor<i32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %tiled_linalg_op by num_threads = [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,func.func(scf-for-loop-peeling),linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
