module attributes {
  plumb.format = 1,
  plumb.cause = "The expansions of powf and fpowi take the logarithm of the base, and so give NaN for a whole power of a negative one.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/193231",
  plumb.catalogue = {actual = "nan", expected = "-8.000017 to -7.9999824", input = "ordinary", releases = "22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.powf|math.fpowi"],
     got = "nan"},
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.fpowi|math.powf"]}],
  plumb.inputs = [
    [-2.0 : f32, 3.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = math.powf %arg0, %arg1 : f32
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
    [-2.0 : f32, 3 : i32]]
} {
  func.func @f(%arg0: f32, %arg1: i32) -> f32 {
    %0 = math.fpowi %arg0, %arg1 : f32, i32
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
