module attributes {
  plumb.format = 1,
  plumb.cause = "A buffer that a memref.reshape reads as its shape is taken for one that is only viewed, and stores through the result are erased.",
  plumb.catalogue = {actual = "5", expected = "-25", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.memref.erase_dead_alloc_and_stores",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.memref.erase_dead_alloc_and_stores", ops = ["memref.reshape"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48]]> : tensor<6x8xi32>, dense<[6, 2, 4]> : tensor<3xindex>, -25 : i32, 48 : index, 1 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<6x8xi32>, %arg1: memref<3xindex>, %arg2: i32, %arg3: index, %arg4: index, %arg5: index) -> memref<6x2x4xi32> {
    %reshape = memref.reshape %arg0(%arg1) : (memref<6x8xi32>, memref<3xindex>) -> memref<6x2x4xi32>
    %alloca = memref.alloca() : memref<2xindex>
    memref.store %arg3, %alloca[%arg5] : memref<2xindex>
    memref.store %arg4, %alloca[%arg4] : memref<2xindex>
    %reshape_0 = memref.reshape %reshape(%alloca) : (memref<6x2x4xi32>, memref<2xindex>) -> memref<48x1xi32>
    affine.store %arg2, %reshape_0[4, 0] : memref<48x1xi32>
    return %reshape : memref<6x2x4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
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
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
