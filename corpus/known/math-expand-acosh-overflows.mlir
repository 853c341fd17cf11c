module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of acosh squares its operand, which overflows.",
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.acosh"]}],
  plumb.inputs = [
    [3.4028235e+38 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.acosh %arg0 : f32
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
