module attributes {
  plumb.format = 1,
  plumb.cause = "When tiling makes no loop, tile_using_forall returns the first of no loops as a handle, and the next transform follows that pointer.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189000",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "19 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.structured.split_reduction",
  plumb.chance,
  plumb.match = [
    {kind = "crash|hang", step = "transform.structured.tile_using_forall", ops = ["linalg.*"],
     types = ["empty"],
     without = ["mlir::linalg::computeTileSizes"]}],
  plumb.inputs = [
    [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>]]
} {
  func.func @f(%arg0: tensor<0xi32>, %arg1: tensor<0xi32>) -> tensor<0xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<0xi32>) outs(%arg1 : tensor<0xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<0xi32>
    return %0 : tensor<0xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %tiled_op {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
