module attributes {
  plumb.format = 1,
  plumb.cause = "A memref holds an i1 or an i4 in each byte, but a vector access packs several into one.",
  plumb.catalogue = {actual = "false", expected = "true", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "wrong-code", step = "convert-vector-to-llvm", ops = ["vector.transfer_*"],
     types = ["i1"]},
    {kind = "wrong-code", step = "convert-vector-to-llvm", ops = ["linalg.*"], types = ["i1"],
     flags = ["after-affine-super-vectorize"]},
    {kind = "wrong-code", step = "convert-vector-to-llvm",
     ops = ["vector.load|vector.store|vector.masked*|vector.expandload|vector.compressstore|affine.vector_*"],
     types = ["i1|i4"]},
    {kind = "wrong-code", step = "convert-vector-to-llvm", ops = ["affine.load|affine.store"],
     types = ["i1"], flags = ["after-affine-super-vectorize"]}],
  plumb.inputs = [
    [dense<[false, true]> : tensor<2xi1>, true]]
} {
  func.func @f(%arg0: tensor<2xi1>, %arg1: i1) -> vector<2xi1> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<2xi1>, vector<2xi1>
    return %0 : vector<2xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<false> : vector<2xi1>, dense<true> : tensor<2xi1>]]
} {
  func.func @f(%arg0: vector<2xi1>, %arg1: tensor<2xi1>) -> tensor<2xi1> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0] : vector<2xi1>, tensor<2xi1>
    return %0 : tensor<2xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll",
  plumb.inputs = [
    [dense<true> : tensor<7xi1>, dense<[true, false, true, false, true, false, true]> : tensor<7xi1>]]
} {
  func.func @f(%arg0: tensor<7xi1>, %arg1: tensor<7xi1>) -> tensor<7xi1> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<7xi1>) outs(%arg0 : tensor<7xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<7xi1>
    return %0 : tensor<7xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},func.func(convert-linalg-to-affine-loops),func.func(affine-super-vectorize{virtual-vector-size=2}),func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<true> : tensor<12xi1>, dense<true> : tensor<i1>]]
} {
  func.func @f(%arg0: tensor<12xi1>, %arg1: tensor<i1>) -> tensor<i1> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<12xi1>) outs(%arg1 : tensor<i1>) {
    ^bb0(%in: i1, %out: i1):
      %1 = arith.addi %out, %in : i1
      linalg.yield %1 : i1
    } -> tensor<i1>
    return %0 : tensor<i1>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,func.func(lower-vector-multi-reduction),one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,expand-strided-metadata,convert-scf-to-cf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
