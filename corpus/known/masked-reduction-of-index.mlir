module attributes {
  plumb.format = 1,
  plumb.cause = "A masked reduction of index is lowered with its operands' types unconverted.",
  plumb.catalogue = {actual = "'llvm.intr.vp.reduce.add' op operand #N must be LLVM dialect-compatible vector of signless integer, but got T", expected = "valid IR", input = "exotic", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-llvm", site = "'llvm.intr.vp.reduce.",
     types = ["index"]}],
  plumb.inputs = [
    [dense<true> : vector<1xi1>, dense<2> : vector<1xindex>]]
} {
  func.func @f(%arg0: vector<1xi1>, %arg1: vector<1xindex>) -> index {
    %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<1xindex> into index } : vector<1xi1> -> index
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<-1> : vector<1xindex>, dense<false> : vector<1xi1>, -1 : index]]
} {
  func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: index) -> index {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0, %arg2 : vector<1xindex> into index } : vector<1xi1> -> index
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<-42> : tensor<1x1xindex>, dense<-1> : tensor<1xindex>]]
} {
  func.func @f(%arg0: tensor<1x1xindex>, %arg1: tensor<1xindex>) -> tensor<1xindex> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<1x1xindex>) outs(%arg1 : tensor<1xindex>) {
    ^bb0(%in: index, %out: index):
      %1 = arith.addi %out, %in : index
      linalg.yield %1 : index
    } -> tensor<1xindex>
    return %0 : tensor<1xindex>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @step_1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [1, 1] : !transform.any_op
      transform.yield 
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
      } : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step_1},transform-interpreter,symbol-dce,func.func(lower-vector-mask),one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
