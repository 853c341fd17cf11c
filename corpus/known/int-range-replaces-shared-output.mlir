module attributes {
  plumb.format = 1,
  plumb.cause = "The shared output of an scf.forall that starts as a splat constant is replaced by that constant, also as the destination of parallel_insert_slice.",
  plumb.match = [
    {kind = "invalid-ir", step = "int-range-optimizations",
     site = "'tensor.parallel_insert_slice' op may only insert into an output block argument"}],
  plumb.verdict = "invalid-ir",
  plumb.step = "int-range-optimizations",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %cst = arith.constant dense<1> : tensor<1xi32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%cst : tensor<1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %out : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [3] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
