module attributes {
  plumb.format = 1,
  plumb.cause = "An unused write to all of a forall's shared output is bufferized in place, and overwrites the slices of other threads.",
  plumb.catalogue = {actual = "1.0", expected = "-2.5", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code", step = "one-shot-bufferize",
     ops = ["scf.forall", "linalg.*", "tensor.parallel_insert_slice"],
     got = "number|nan|+*|-*|undefined"}],
  plumb.inputs = [
    [dense<0.0> : tensor<5xf32>, dense<[1.0, 2.0, 3.0, 4.0, 5.0]> : tensor<5xf32>]]
} {
  func.func @f(%arg0: tensor<5xf32>, %arg1: tensor<5xf32>) -> tensor<5xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<5xf32>) outs(%arg0 : tensor<5xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<5xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%0 : tensor<5xf32>) {
    ^bb0(%out: f32):
      %cst = arith.constant -2.500000e+00 : f32
      linalg.yield %cst : f32
    } -> tensor<5xf32>
    return %1 : tensor<5xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [4] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
