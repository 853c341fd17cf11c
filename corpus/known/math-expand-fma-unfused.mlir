module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of fma rounds the product, although MathOps.td gives the op the semantics of llvm.fma.",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.fma"]},
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.fma"],
     expected = "-0|+0", got = "+0|-0"}],
  plumb.step = "math-expand-ops",
  plumb.inputs = [
    [1.0002441 : f32, -1.0004883 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = math.fma %arg0, %arg0, %arg1 : f32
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
