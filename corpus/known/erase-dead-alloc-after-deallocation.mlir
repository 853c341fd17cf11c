module attributes {
  plumb.format = 1,
  plumb.cause = "The transform crashes as it erases a buffer that the deallocation pipeline has made.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.memref.erase_dead_alloc_and_stores",
  plumb.match = [
    {flags = ["carries"], kind = "crash", ops = ["memref.alloc", "scf.for"], site = ["mlir::RewriterBase::eraseOp"], step = "transform.memref.erase_dead_alloc_and_stores", types = ["index"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4]> : tensor<4xi32>, 1 : index, 4 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<4xi32>, %arg1: index, %arg2: index, %arg3: index) -> memref<4xi32> {
    %0 = scf.for %arg4 = %arg3 to %arg2 step %arg1 iter_args(%arg5 = %arg0) -> (memref<4xi32>) {
      %alloc = memref.alloc() : memref<4xi32>
      scf.yield %alloc : memref<4xi32>
    }
    return %0 : memref<4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @step_1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
      %peeled_loop, %remainder_loop = transform.loop.peel %1#0 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.memref.erase_dead_alloc_and_stores %1#0 : (!transform.any_op) -> ()
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step_1},buffer-deallocation-pipeline,transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
