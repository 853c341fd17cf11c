module attributes {
  plumb.format = 1,
  plumb.cause = "A loop of no iterations is unrolled by a factor of 0.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/220458",
  plumb.catalogue = {actual = "SIGFPE", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-loop-unroll",
  plumb.match = [
    {kind = "crash", step = "affine-loop-unroll|affine-loop-unroll-jam|transform.loop.unroll",
     site = "loopUnrollByFactor", ops = ["affine.for"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36]]> : tensor<6x6xindex>, 0 : i32, 0 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<6x6xindex>, %arg1: i32, %arg2: index, %arg3: index) -> i32 {
    affine.for %arg4 = -1 to -1 step 3 {
      affine.store %arg3, %arg0[%arg2, %arg4 + 6] : memref<6x6xindex>
    }
    return %arg1 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
