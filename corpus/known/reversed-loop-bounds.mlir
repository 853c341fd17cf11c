module attributes {
  plumb.format = 1,
  plumb.cause = "Unrolling, peeling and coalescing make a loop run although its lower bound is above its upper one.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/223257",
  plumb.catalogue = {actual = "a write before a buffer, or to a freed one", expected = "a defined result", input = "exotic", releases = "19 20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "affine-loop-unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "affine-loop-unroll|affine-loop-unroll-jam|transform.loop.unroll",
     ops = ["affine.for"], types = ["index"],
     without = ["carries"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7]> : tensor<7xi32>, 7 : index, 0 : index, -18 : i32]]
} {
  func.func @f(%arg0: memref<7xi32>, %arg1: index, %arg2: index, %arg3: i32) -> i32 {
    affine.for %arg4 = %arg1 to %arg2 {
      affine.store %arg3, %arg0[%arg4] : memref<7xi32>
    }
    return %arg3 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "If the lower bound is above the upper one, the peeled iteration starts below the upper bound, and runs.",
  plumb.verdict = "wrong-result",
  plumb.step = "scf-for-loop-peeling",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "scf-for-loop-peeling|transform.loop.peel", ops = ["scf.for"],
     without = ["peel-front"]}],
  plumb.inputs = [
    [-2 : i32, dense<[-3, 4, 43]> : tensor<3xi32>, 0 : index, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: memref<3xi32>, %arg2: index, %arg3: i32) -> i32 {
    affine.for %arg4 = max affine_map<(d0) -> (d0 + 2, 0)>(%arg2) to 1 step 2 {
      affine.store %arg3, %arg1[%arg4] : memref<3xi32>
    }
    return %arg0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine,func.func(scf-for-loop-peeling))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "If the lower bound is above the upper one, the remainder loop starts below the upper bound, and runs.",
  plumb.verdict = "wrong-result",
  plumb.step = "transform.loop.unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.loop.unroll", ops = ["scf.for"],
     without = ["unsigned"]}],
  plumb.inputs = [
    [4 : index, 1 : index, dense<[[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0]]]> : tensor<2x2x4xf32>, 0 : index, 2 : index, 5.0 : f32]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<2x2x4xf32, strided<[?, ?, ?], offset: ?>>, %arg3: index, %arg4: index, %arg5: f32) {
    scf.for %arg6 = %arg0 to %arg1 step %arg4 {
      memref.store %arg5, %arg2[%arg3, %arg6, %arg6] : memref<2x2x4xf32, strided<[?, ?, ?], offset: ?>>
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1:4 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">, !transform.op<"scf.for">)
      transform.loop.unroll %1#0 {factor = 3 : i64} : !transform.op<"scf.for">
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
  plumb.cause = "Two loops whose bounds are reversed have negative trip counts, and their product is positive.",
  plumb.verdict = "memory-error",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce", ops = ["scf.for|affine.for", "scf.for|affine.for"], types = ["index"], got = "memory-error|undefined",
     without = ["huge"]}],
  plumb.inputs = [
    [2 : index, 1 : index, 3 : index, 0 : index, dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>, 1 : index, 4 : i32]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<3x3xi32>, %arg5: index, %arg6: i32) {
    scf.for %arg7 = %arg0 to %arg1 step %arg5 {
      scf.for %arg8 = %arg2 to %arg3 step %arg5 {
        memref.store %arg6, %arg4[%arg7, %arg8] : memref<3x3xi32>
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
