module attributes {
  plumb.format = 1,
  plumb.cause = "A call in the loop is given the fast buffer, whose type its callee does not take.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "wrong-code|invalid-ir", step = "affine-data-copy-generate",
     ops = ["affine.load|affine.store", "func.call"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    return
  }
  func.func private @g0(%arg0: i64, %arg1: i64, %arg2: memref<7xi64>) -> (i64, i64) {
    %alloc = memref.alloc() : memref<1xi64, 1>
    %c0 = arith.constant 0 : index
    %0 = memref.load %alloc[%c0] : memref<1xi64, 1>
    %c0_0 = arith.constant 0 : index
    %1 = memref.load %alloc[%c0_0] : memref<1xi64, 1>
    %2 = arith.addi %0, %1 : i64
    memref.dealloc %alloc : memref<1xi64, 1>
    return %arg1, %2 : i64, i64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
