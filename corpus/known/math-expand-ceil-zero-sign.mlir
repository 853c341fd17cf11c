module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of ceil gives +0.0 for a negative value above -1, and for -0.0.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/218111",
  plumb.catalogue = {actual = "0.0", expected = "-0.0", input = "ordinary", releases = "22", report = "open", specification = "inside"},
  plumb.verdict = "zero-sign",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.ceil"], expected = "-0|+0",
     got = "+0|-0"}],
  plumb.inputs = [
    [-0.5 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.ceil %arg0 : f32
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
