module attributes {
  plumb.format = 1,
  plumb.cause = "Unrolling, coalescing, range analysis and bufferization ignore that an scf.for compares without sign.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189001",
  plumb.catalogue = {actual = "180", expected = "176", input = "ordinary", releases = "20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "transform.loop.unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.loop.unroll", ops = ["scf.for"],
     flags = ["unsigned"]}],
  plumb.inputs = [
    [4 : i32, 4 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %c1_i8 = arith.constant 1 : i8
    %c-126_i8 = arith.constant -126 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for unsigned %arg2 = %c1_i8 to %c-126_i8 step %c3_i8 iter_args(%arg3 = %arg0) -> (i32)  : i8 {
      %1 = arith.addi %arg1, %arg3 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
      transform.loop.unroll %1#0 {factor = 2 : i64} : !transform.op<"scf.for">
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
  plumb.cause = "The range of an unsigned loop's index is taken from its bounds read with sign.",
  plumb.verdict = "wrong-result",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "int-range-optimizations|arith-int-range-narrowing|arith-unsigned-when-equivalent", ops = ["scf.for"], flags = ["unsigned"], inputs = ["huge"]}],
  plumb.inputs = [
    [1 : i32, 2147483646 : i32, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %0 = scf.for unsigned %arg3 = %arg1 to %c-2147483647_i32 step %arg2 iter_args(%arg4 = %arg0) -> (i32)  : i32 {
      %1 = arith.addi %arg4, %arg3 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A loop on tensors loses its unsigned comparison.",
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["scf.for"], flags = ["unsigned"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5]> : tensor<5xi32>]]
} {
  func.func @f(%arg0: tensor<5xi32>) -> tensor<5xi32> {
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for unsigned %arg1 = %c-1_i32 to %c1_i32 step %c1_i32 iter_args(%arg2 = %arg0) -> (tensor<5xi32>)  : i32 {
      scf.yield %arg0 : tensor<5xi32>
    }
    return %0 : tensor<5xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The trip count of an unsigned loop is computed with sign.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce",
     ops = ["scf.for", "scf.for"], flags = ["unsigned"]}],
  plumb.inputs = [
    [1 : i8, 0 : i8, dense<0> : tensor<i8>]]
} {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: memref<i8>) {
    %c0 = arith.constant 0 : i8
    %c1 = arith.constant 1 : i8
    %c2 = arith.constant 2 : i8
    scf.for unsigned %i = %arg0 to %arg1 step %c1 : i8 {
      scf.for %j = %c0 to %c2 step %c1 : i8 {
        memref.store %c2, %arg2[] : memref<i8>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
