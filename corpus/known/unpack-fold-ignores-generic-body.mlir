module attributes {
  plumb.format = 1,
  plumb.cause = "A generic op with transposing maps is folded into an unpack as a transpose, although it yields another value than its input.",
  plumb.catalogue = {actual = "1", expected = "0", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.apply_patterns.tensor.fold_into_pack_and_unpack",
  plumb.match = [
    {expected = "number", flags = ["permuted"], got = "number", kind = "wrong-code", ops = ["linalg.generic", "linalg.unpack"], step = "transform.apply_patterns.tensor.fold_into_pack_and_unpack"}],
  plumb.inputs = [
    [dense<[[[[1, 1, -2, -2, 0], [2, 0, 0, 0, -2], [1, 2, 2, -1, 2], [-1, 2, 2, -2, -1], [0, -1, -1, -1, 0]]]]> : tensor<1x1x5x5xi32>, dense<[[-2, -2, -1, -2, 1], [0, -1, 1, -2, -2], [0, -2, 0, -1, -1], [0, -1, 0, -1, -1], [1, 0, 0, 1, 0]]> : tensor<5x5xi32>, dense<-1> : tensor<5x5xi32>, 0 : i32]]
} {
  func.func @f(%arg0: tensor<1x1x5x5xi32>, %arg1: tensor<5x5xi32>, %arg2: tensor<5x5xi32>, %arg3: i32) -> tensor<5x5xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0, 1] inner_tiles = [5, 5] into %arg2 : tensor<1x1x5x5xi32> -> tensor<5x5xi32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<5x5xi32>) outs(%arg1 : tensor<5x5xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<5x5xi32>
    return %0 : tensor<5x5xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
