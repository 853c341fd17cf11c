module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of round adds 0.5, which rounds up from the float just below it.",
  plumb.catalogue = {actual = "1.0", expected = "0.0", input = "special-value", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.round|math.roundeven"],
     expected = "number", got = "number"}],
  plumb.inputs = [
    [0.49999997 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.round %arg0 : f32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.inputs = [
    [0.49999997 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.roundeven %arg0 : f32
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
