module attributes {
  plumb.format = 1,
  plumb.cause = "Fusing a sibling loop that carries a value crashes.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/212048",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "crash", step = "affine-loop-fusion", ops = ["affine.for", "affine.for"],
     flags = ["carries"]}],
  plumb.inputs = [
    [dense<[1.0, 2.0, 3.0]> : tensor<3xf32>, dense<[1.0, -1.0, -1.0]> : tensor<3xf32>]]
} {
  func.func @f(%arg0: memref<3xf32>, %arg1: memref<3xf32>) -> f32 {
    affine.for %arg2 = 0 to 3 {
      %1 = affine.load %arg1[%arg2] : memref<3xf32>
      affine.store %1, %arg0[%arg2] : memref<3xf32>
    }
    %cst = arith.constant 2.000000e+00 : f32
    %0 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %cst) -> (f32) {
      %1 = affine.load %arg1[%arg2] : memref<3xf32>
      %2 = arith.addf %arg3, %1 : f32
      affine.yield %2 : f32
    }
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing,func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
