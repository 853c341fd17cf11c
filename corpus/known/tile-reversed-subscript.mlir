module attributes {
  plumb.format = 1,
  plumb.cause = "The slice of an operand whose subscript falls as the loop rises is taken as if it rose.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/113021",
  plumb.catalogue = {actual = "'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be greater than or equal to N, but found N", expected = "valid IR", input = "ordinary", releases = "16 19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.tile_using_for",
  plumb.match = [
    {kind = "invalid-ir|wrong-code",
     step = "transform.structured.tile_using_for|transform.structured.tile_using_forall|transform.structured.split|transform.structured.fuse",
     site = "inferred input/output operand", ops = ["linalg.generic"], flags = ["window"]},
    {kind = "wrong-code|zero-sign",
     step = "transform.structured.tile_using_for|transform.structured.split|transform.structured.fuse",
     ops = ["linalg.generic"], flags = ["reversed"]},
    {kind = "invalid-ir|wrong-code", step = "transform.structured.tile_using_forall",
     ops = ["linalg.generic"], flags = ["reversed"]},
    {kind = "invalid-ir", step = "transform.structured.*",
     site = "to be non-negative", ops = ["linalg.generic"],
     flags = ["reversed"]},
    {kind = "invalid-ir", step = "transform.structured.split|transform.structured.fuse|transform.structured.tile_using_for", site = "runs out-of-bounds", ops = ["linalg.generic"], flags = ["reversed"]}],
  plumb.inputs = [
    [dense<[3, 2, 3, 2, 3, 3]> : tensor<6xi32>, dense<-1> : tensor<3xi32>]]
} {
  func.func @f(%arg0: tensor<6xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (-d0 + 5)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<6xi32>) outs(%arg1 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
