module attributes {
  plumb.format = 1,
  plumb.cause = "A rounding mode becomes the argument of a constrained intrinsic, which only asserts the current mode and does not set it.",
  plumb.upstream = "https://github.com/triton-lang/triton-cpu/issues/58",
  plumb.catalogue = {actual = "2.9528713", expected = "2.952871", input = "ordinary", releases = "16 17 19 20 21 22", report = "open, downstream", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "convert-to-llvm", ops = ["arith.truncf"], flags = ["roundingmode"]}],
  plumb.inputs = [
    [2.9528712577789724 : f64]]
} {
  func.func @test_truncf_rounding_mode(%arg0: f64) -> f32 {
    %0 = arith.truncf %arg0 downward : f64 to f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
