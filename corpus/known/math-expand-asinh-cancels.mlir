module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of asinh is log(x + sqrt(x * x + 1)), whose sum cancels for a negative x.",
  plumb.catalogue = {actual = "-inf", expected = "-11.342998 to -11.342984", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.asinh"]}],
  plumb.inputs = [
    [-42186.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.asinh %arg0 : f32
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
