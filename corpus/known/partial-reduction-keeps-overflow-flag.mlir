module attributes {
  plumb.format = 1,
  plumb.cause = "The partial sums of a split or tiled reduction keep nsw or nuw, although they may overflow where the sums in order do not.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/218538",
  plumb.catalogue = {actual = "false", expected = "true", input = "special-value", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.tile_reduction_using_for",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.tile_reduction_using_for|transform.structured.tile_reduction_using_forall|transform.structured.split_reduction", ops = ["linalg.generic|linalg.reduce"], got = "poison"}],
  plumb.optimize,
  plumb.inputs = [
    [dense<[100, 90]> : tensor<2xi8>]]
} {
  func.func @f(%x: tensor<2xi8>) -> i1 {
    %start = arith.constant dense<-120> : tensor<i8>
    %sum = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%x : tensor<2xi8>) outs(%start : tensor<i8>) {
    ^bb0(%in: i8, %out: i8):
      %0 = arith.addi %in, %out overflow<nsw> : i8
      linalg.yield %0 : i8
    } -> tensor<i8>
    %total = tensor.extract %sum[] : tensor<i8>
    %c20 = arith.constant 20 : i8
    %more = arith.cmpi sgt, %total, %c20 : i8
    return %more : i1
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
      %1:4 = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
