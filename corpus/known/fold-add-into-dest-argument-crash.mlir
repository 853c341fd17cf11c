module attributes {
  plumb.format = 1,
  plumb.cause = "FoldAddIntoDest crashes on a contraction whose destination is a function's argument.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "20 21 22", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.apply_patterns.linalg.fold_add_into_dest",
  plumb.match = [
    {kind = "crash", ops = ["linalg.add", "linalg.generic"], site = ["mlir::PatternApplicator::matchAndRewrite"], step = "transform.apply_patterns.linalg.fold_add_into_dest"}],
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<1> : tensor<1x1xi32>, dense<-1> : tensor<1x1xi32>, dense<1> : tensor<1x1x1xi32>, dense<1> : tensor<1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>, %arg3: tensor<1x1x1xi32>, %arg4: tensor<1x1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg3, %arg4 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg0 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.muli %in, %in_0 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<1x1xi32>
    %1 = linalg.add ins(%0, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
    return %1 : tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_add_into_dest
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
