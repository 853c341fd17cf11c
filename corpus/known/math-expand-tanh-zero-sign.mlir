module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of tanh takes its sign from a comparison with zero, and so gives +0.0 for -0.0.",
  plumb.match = [
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.tanh"], expected = "-0|+0",
     got = "+0|-0"},
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.tanh", "arith.divf|math.rsqrt"],
     expected = "-inf|+inf", got = "+inf|-inf"}],
  plumb.verdict = "zero-sign",
  plumb.step = "math-expand-ops",
  plumb.inputs = [
    [-0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.tanh %arg0 : f32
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
