module attributes {
  plumb.format = 1,
  plumb.cause = "Complex (a + b) - b is folded to a without fastmath flags.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/221384",
  plumb.catalogue = {actual = "3.0", expected = "0.0", input = "special-value", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold", ops = ["complex.add", "complex.sub"]}],
  plumb.inputs = [
    [3.0 : f32, 1.0e+20 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = complex.create %arg0, %arg0 : complex<f32>
    %1 = complex.create %arg1, %arg0 : complex<f32>
    %2 = complex.add %0, %1 : complex<f32>
    %3 = complex.sub %2, %1 : complex<f32>
    %4 = complex.re %3 : complex<f32>
    return %4 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
