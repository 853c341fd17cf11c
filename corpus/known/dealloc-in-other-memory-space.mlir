module attributes {
  plumb.format = 1,
  plumb.cause = "A buffer in another memory space is given to free without a cast of its address.",
  plumb.catalogue = {actual = "'llvm.call' op operand type mismatch for operand N: '!llvm.ptr<N>' != '!llvm.ptr'", expected = "valid IR", input = "ordinary", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm|finalize-memref-to-llvm", ops = ["memref.dealloc"],
     site = "'!llvm.ptr<N>' != '!llvm.ptr'"}],
  plumb.inputs = [
    [1 : i64]]
} {
  func.func @f(%arg0: i64) -> i64 {
    %alloc = memref.alloc() : memref<i64, 1>
    memref.store %arg0, %alloc[] : memref<i64, 1>
    %0 = memref.load %alloc[] : memref<i64, 1>
    memref.dealloc %alloc : memref<i64, 1>
    return %0 : i64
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
