module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of sinh halves exp(x), which overflows where the result does not.",
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {expected = "number", got = "+inf", kind = "wrong-code", ops = ["math.sinh"], step = "math-expand-ops", types = ["f16"]}],
  plumb.inputs = [
    [11.5 : f16]]
} {
  func.func @f(%arg0: f16) -> f16 {
    %0 = math.sinh %arg0 : f16
    return %0 : f16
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
