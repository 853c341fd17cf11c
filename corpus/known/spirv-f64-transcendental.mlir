module attributes {
  plumb.format = 1,
  plumb.cause = "A function of f64 becomes a GL op that takes only f16 and f32.",
  plumb.catalogue = {actual = "'spirv.GL.Exp' op operand #N must be N/N-bit float or fixed-length vector of N/N-bit float values of length N/N/N/N/N, but got T", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-math-to-spirv",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-math-to-spirv", site = "must be N/N-bit float",
     ops = ["math.*"], types = ["f64"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [1.0 : f64]]
} {
  func.func @f(%arg0: f64) -> f64 {
    %0 = math.exp %arg0 : f64
    return %0 : f64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-math-to-spirv",
  plumb.target = "vulkan",
  plumb.inputs = [
    [1.0 : f64]]
} {
  func.func @f(%arg0: f64) -> f64 {
    %0 = math.powf %arg0, %arg0 : f64
    return %0 : f64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
