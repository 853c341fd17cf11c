module attributes {
  plumb.format = 1,
  plumb.cause = "An allocation is hoisted out of a loop, and its dealloc stays there.",
  plumb.catalogue = {actual = "a free of memory that is not allocated", expected = "a defined result", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "memory-error",
  plumb.step = "buffer-loop-hoisting",
  plumb.match = [
    {kind = "wrong-code", step = "buffer-loop-hoisting|buffer-hoisting",
     ops = ["memref.alloc", "memref.dealloc"]},
    {kind = "wrong-code", step = "buffer-loop-hoisting|buffer-hoisting", ops = ["memref.alloc"],
     flags = ["after-buffer-deallocation-pipeline"]}],
  plumb.inputs = [
    [1.0 : f32, 1.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    affine.for %arg2 = -3 to 1 step 2 {
      %alloc = memref.alloc() : memref<7xf32>
      affine.store %arg1, %alloc[3] : memref<7xf32>
    }
    return %arg0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline,func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
