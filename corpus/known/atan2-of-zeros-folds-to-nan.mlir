module attributes {
  plumb.format = 1,
  plumb.cause = "math.atan2 of two zeros folds to NaN.",
  plumb.catalogue = {actual = "nan", expected = "0.0", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["math.atan2"], got = "nan"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = math.atan2 %cst, %cst : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
