module attributes {
  plumb.format = 1,
  plumb.cause = "A value that a call computes from a buffer counts as its alias, so the dealloc is moved behind the return.",
  plumb.catalogue = {actual = "'func.return' op must be the last operation in the parent block", expected = "valid IR", input = "ordinary", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "optimize-allocation-liveness",
  plumb.match = [
    {kind = "invalid-ir", step = "optimize-allocation-liveness",
     site = "must be the last operation in the parent block"}],
  plumb.inputs = [
    [3 : index, 3 : index, 1 : i64]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: i64) -> i64 {
    %alloc = memref.alloc(%arg0, %arg1) : memref<?x?xi64>
    %0 = call @g0(%arg2, %alloc) : (i64, memref<?x?xi64>) -> i64
    return %0 : i64
  }
  func.func private @g0(%arg0: i64, %arg1: memref<?x?xi64>) -> i64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg1[%c1, %c0] : memref<?x?xi64>
    return %0 : i64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline,func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
