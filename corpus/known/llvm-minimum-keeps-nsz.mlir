module attributes {
  plumb.format = 1,
  plumb.cause = "LLVM merges two minimums with one constant into the inner one, although only that has the flag nsz.",
  plumb.catalogue = {actual = "0.0", expected = "-0.0", input = "special-value", releases = "19 20 21 22", specification = "inside"},
  plumb.verdict = "zero-sign",
  plumb.step = "llvm",
  plumb.match = [
    {expected = "-0", got = "+0", kind = "zero-sign", ops = ["arith.constant", "arith.minimumf", "arith.minimumf"], step = "llvm"}],
  plumb.optimize,
  plumb.inputs = [
    [0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = arith.minimumf %arg0, %cst fastmath<nsz> : f32
    %1 = arith.minimumf %0, %cst fastmath<contract> : f32
    return %1 : f32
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
