module attributes {
  plumb.format = 1,
  plumb.cause = "Constant propagation replaces the shared output of an scf.forall by the constant that it starts as.",
  plumb.catalogue = {actual = "'tensor.parallel_insert_slice' op may only insert into an output block argument", expected = "valid IR", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {kind = "invalid-ir", step = "int-range-optimizations",
     site = "'tensor.parallel_insert_slice' op may only insert into an output block argument"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %cst = arith.constant dense<1> : tensor<1xi32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%cst : tensor<1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %out : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [3] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The shared output of an scf.forall that starts as a constant is replaced by that constant.",
  plumb.verdict = "invalid-ir",
  plumb.step = "sccp",
  plumb.match = [
    {kind = "invalid-ir", step = "sccp", site = "may only insert into an output block argument", ops = ["scf.forall"]}],
  plumb.inputs = [
    [dense<42> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<7xi32> {
    %cst = arith.constant dense<1> : tensor<7xi32>
    %0 = scf.forall (%arg1) in (7) shared_outs(%arg2 = %cst) -> (tensor<7xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg2[%arg1] [1] [1] : tensor<1xi32> into tensor<7xi32>
      }
    }
    return %0 : tensor<7xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
