module attributes {
  plumb.format = 1,
  plumb.cause = "linalg.index is not offset by the tile's position.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188261",
  plumb.catalogue = {actual = "1.0", expected = "2.0", input = "ordinary", releases = "20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.tile_reduction_using_for",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.tile_reduction_using_for*",
     ops = ["linalg.generic", "linalg.index"]}],
  plumb.inputs = [
    [dense<[1.0, -1.0]> : tensor<2xf32>, dense<1.0> : tensor<f32>, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xf32>) outs(%arg2, %arg1 : tensor<f32>, tensor<f32>) {
    ^bb0(%in: f32, %out: f32, %out_0: f32):
      %1 = arith.addf %in, %out : f32
      %2 = linalg.index 0 : index
      %3 = arith.index_castui %2 : index to i32
      %4 = arith.sitofp %3 : i32 to f32
      %5 = arith.addf %4, %out_0 : f32
      linalg.yield %1, %5 : f32, f32
    } -> (tensor<f32>, tensor<f32>)
    return %0#1 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op:3, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.tile_reduction_using_forall",
  plumb.inputs = [
    [dense<[1.0, 2.0, 3.0, 4.0, 5.0]> : tensor<5xf32>, dense<-1.5> : tensor<f32>, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<5xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<5xf32>) outs(%arg2, %arg1 : tensor<f32>, tensor<f32>) {
    ^bb0(%in: f32, %out: f32, %out_0: f32):
      %1 = arith.addf %in, %out : f32
      %2 = linalg.index 0 : index
      %3 = arith.index_cast %2 : index to i32
      %4 = arith.uitofp %3 : i32 to f32
      %5 = arith.addf %out_0, %4 : f32
      linalg.yield %1, %5 : f32, f32
    } -> (tensor<f32>, tensor<f32>)
    return %0#1 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op:3, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by tile_sizes = [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
