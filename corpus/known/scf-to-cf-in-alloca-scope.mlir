module attributes {
  plumb.format = 1,
  plumb.cause = "A loop in a memref.alloca_scope becomes several blocks, which that op may not have.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-scf-to-cf",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-scf-to-cf",
     site = "'memref.alloca_scope' op expects region"}],
  plumb.inputs = [
    [5 : i32, 4 : i32, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    memref.alloca_scope  {
      scf.for %arg3 = %arg2 to %arg0 step %arg1  : i32 {
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
