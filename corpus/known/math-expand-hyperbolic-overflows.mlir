module attributes {
  plumb.format = 1,
  plumb.cause = "The expansions of sinh, cosh and acosh overflow on their way to a finite result.",
  plumb.catalogue = {actual = "inf", expected = "48192.0 to 50528.0", input = "ordinary", releases = "22", report = "none", specification = "inside"},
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

// -----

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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {expected = "number", got = "+inf", kind = "wrong-code", ops = ["math.cosh"], step = "math-expand-ops"}],
  plumb.inputs = [
    [-88.87268 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.cosh %arg0 : f32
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
