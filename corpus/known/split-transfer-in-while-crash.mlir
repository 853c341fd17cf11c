module attributes {
  plumb.format = 1,
  plumb.cause = "The search for a scope to allocate in crashes under an scf.while.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/60211",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.apply_patterns.vector.split_transfer_full_partial",
  plumb.match = [
    {kind = "crash", step = "transform.apply_patterns.vector.split_transfer_full_partial",
     site = "splitFullAndPartialTransfer"}],
  plumb.inputs = [
    [dense<[[1], [2], [3], [4]]> : tensor<4x1xindex>, dense<-15> : vector<1x1xindex>, 0 : index, 1 : index, false]]
} {
  func.func @f(%arg0: memref<4x1xindex>, %arg1: vector<1x1xindex>, %arg2: index, %arg3: index, %arg4: i1) -> index {
    %0 = scf.while : () -> index {
      scf.condition(%arg4) %arg3 : index
    } do {
    ^bb0(%arg5: index):
      vector.transfer_write %arg1, %arg0[%arg2, %arg5] : vector<1x1xindex>, memref<4x1xindex>
      scf.yield
    }
    return %0 : index
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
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
