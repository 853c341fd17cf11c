module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of ceil goes through i64, also for NaN and for values beyond it.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/170028",
  plumb.catalogue = {actual = "9.223372e+18", expected = "nan", input = "special-value", releases = "22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.ceil"], got = "poison|number|+*|-*"}],
  plumb.inputs = [
    [0x7FC0 : bf16]]
} {
  func.func @f(%arg0: bf16) -> bf16 {
    %0 = math.ceil %arg0 : bf16
    return %0 : bf16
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
    [9.126724e+26 : bf16]]
} {
  func.func @f(%arg0: bf16) -> bf16 {
    %0 = math.ceil %arg0 : bf16
    return %0 : bf16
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
