module attributes {
  plumb.format = 1,
  plumb.cause = "With AVX-512, optimized code for llvm.maximum or minimum beside an operand that is no NaN loses a signaling NaN.",
  plumb.catalogue = {actual = "a number", expected = "nan", input = "special-value", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "llvm",
  plumb.chance,
  plumb.match = [
    {kind = "wrong-code", step = "llvm", ops = ["arith.maximumf|arith.minimumf"], expected = "nan"}],
  plumb.optimize,
  plumb.inputs = [
    [0.0 : f64, dense<[0.0, 1.0, 1.0, 0x7FF0000000000001, 1.0, 1.0, 1.0, 1.0, 0.0]> : tensor<9xf64>, 2 : i32]]
} {
  func.func @f(%arg0: f64, %arg1: memref<9xf64>, %arg2: i32) -> f64 {
    %0 = affine.for %arg3 = 0 to 9 iter_args(%arg4 = %arg0) -> (f64) {
      %1 = arith.sitofp %arg2 : i32 to f64
      %2 = affine.load %arg1[%arg3] : memref<9xf64>
      %3 = arith.maximumf %2, %1 : f64
      %4 = arith.mulf %arg4, %3 : f64
      affine.yield %4 : f64
    }
    return %0 : f64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine,convert-scf-to-cf,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
