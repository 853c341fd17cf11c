module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of a negative power tests for -0 with a comparison that +0 passes too.",
  plumb.catalogue = {actual = "-inf", expected = "inf", input = "special-value", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.fpowi"], expected = "+inf",
     got = "-inf"}],
  plumb.inputs = [
    [0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %c-3_i32 = arith.constant -3 : i32
    %0 = math.fpowi %arg0, %c-3_i32 : f32, i32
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
