module attributes {
  plumb.format = 1,
  plumb.cause = "Composing affine ops puts a dimension in the place of a symbol that is a factor, so the map does not parse.",
  plumb.catalogue = {actual = "the output does not parse: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-linalg-to-loops",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-linalg-to-loops", site = "non-affine expression"}],
  plumb.inputs = [
    [dense<-1.0> : tensor<1xf32>, dense<-1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %tiled_linalg_op by num_threads = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,func.func(scf-for-loop-peeling),one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-linalg-to-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-linalg-to-loops",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<0.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.softmax dimension(0) ins(%arg0 : tensor<1x1xf32>) outs(%arg1 : tensor<1x1xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @step_1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %tiled_op, %forall_op = transform.structured.tile_using_forall %tiled_linalg_op num_threads [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose_interface %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step_1},func.func(scf-for-loop-peeling),transform-interpreter,symbol-dce,one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-linalg-to-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {flags = ["divides", "strided"], kind = "invalid-ir", ops = ["affine.apply", "affine.load", "affine.store"], site = ["the output does not parse: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic"], step = "fold", types = ["i8", "index"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    return
  }
  func.func private @g0(%arg0: memref<1x3xi8>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = affine.apply affine_map<(d0) -> (d0 + 2)>(%c0)
    %1 = affine.load %arg0[0, ((%0 * symbol(%c2)) * 2) mod 3] : memref<1x3xi8>
    affine.store %1, %arg0[0, (%0 * 2) floordiv 3] : memref<1x3xi8>
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
