module attributes {
  plumb.format = 1,
  plumb.cause = "The expansions of sinh, asinh and atanh go through exp or log, and so give +0.0 for -0.0.",
  plumb.match = [
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.sinh|math.asinh|math.atanh"],
     expected = "-0|+0", got = "+0|-0"}],
  plumb.verdict = "zero-sign",
  plumb.step = "math-expand-ops",
  plumb.inputs = [
    [-0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.sinh %arg0 : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
