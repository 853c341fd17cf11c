module attributes {
  plumb.format = 1,
  plumb.cause = "A loop whose result is used is fused and erased.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/216464",
  plumb.catalogue = {actual = "type of return operand N ('<<NULL TYPE>>') doesn't match function result type (T)", expected = "valid IR", input = "ordinary", releases = "21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-fusion",
  plumb.chance,
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-fusion", site = ["NULL TYPE", "null operand"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>, dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>, 3 : index, 1 : i32, 1 : i32, 0 : index]]
} {
  func.func @f(%arg0: memref<5x5xi32>, %arg1: memref<5x5xi32>, %arg2: index, %arg3: i32, %arg4: i32, %arg5: index) -> i32 {
    %0 = affine.for %arg6 = 1 to 5 iter_args(%arg7 = %arg3) -> (i32) {
      %1 = affine.load %arg0[%arg5, %arg6] : memref<5x5xi32>
      affine.yield %1 : i32
    }
    affine.for %arg6 = 0 to 5 {
      affine.for %arg7 = 0 to 5 {
        %alloca = memref.alloca() : memref<i32>
        affine.store %arg4, %arg1[(%arg6 * 2 + %arg7 + symbol(%arg2)) mod 5, %arg7] : memref<5x5xi32>
        %1 = affine.load %arg0[%arg6, %arg7] : memref<5x5xi32>
        affine.store %1, %alloca[] : memref<i32>
      }
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize),func.func(affine-loop-fusion{maximal}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
