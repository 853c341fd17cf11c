module attributes {
  plumb.format = 1,
  plumb.cause = "The pass asks for the bit width of index.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/204717",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "21 22", report = "closed", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "crash", step = "flatten-memref", site = "getWidth"}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30]]> : tensor<5x6xindex>, 2 : index]]
} {
  func.func @f(%arg0: memref<5x6xindex>, %arg1: index) -> index {
    %0 = memref.load %arg0[%arg1, %arg1] : memref<5x6xindex>
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
