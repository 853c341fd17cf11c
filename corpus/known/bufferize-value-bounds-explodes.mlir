module attributes {
  plumb.format = 1,
  plumb.cause = "The analysis asks ValueBounds to compare tile sizes, which takes over 20 s for four dynamic broadcasts of rank 4.",
  plumb.catalogue = {actual = "no end", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "outside"},
  plumb.verdict = "hang",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "hang", step = "one-shot-bufferize|eliminate-empty-tensors",
     site = ["ValueBoundsConstraintSet", "mlir::presburger::"], types = ["dynamic"]}],
  plumb.inputs = [[dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%x: tensor<?x?x?x?xf32>, %y: tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> {
    %1 = tosa.add %x, %y : (tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %2 = tosa.add %1, %y : (tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %3 = tosa.add %2, %y : (tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %4 = tosa.add %3, %y : (tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return %4 : tensor<?x?x?x?xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
      %ops = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
      %tiled, %loops:4 = transform.structured.tile_using_for %ops tile_sizes [2, 2, 2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),transform-interpreter,symbol-dce,one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
