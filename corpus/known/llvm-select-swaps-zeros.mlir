module attributes {
  plumb.format = 1,
  plumb.cause = "LLVM turns a select on a comparison with nnan into a maximum, which gives the other zero.",
  plumb.catalogue = {actual = "-0.0", expected = "0.0", input = "special-value", releases = "22", specification = "inside"},
  plumb.verdict = "zero-sign",
  plumb.step = "llvm",
  plumb.match = [
    {expected = "+0", got = "-0", kind = "zero-sign", ops = ["arith.cmpf", "arith.select"], step = "llvm", types = ["i1"]}],
  plumb.optimize,
  plumb.inputs = [
    [0.0 : f32, -0.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.cmpf ult, %arg0, %arg1 fastmath<nnan> : f32
    %1 = arith.select %0, %arg1, %arg0 : f32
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
