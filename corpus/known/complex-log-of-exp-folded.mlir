module attributes {
  plumb.format = 1,
  plumb.cause = "log(exp(z)) folds to z, although log gives an angle between -pi and pi.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/212781",
  plumb.catalogue = {actual = "-10.251215", expected = "2.3151305 to 2.3151808", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold", ops = ["complex.exp", "complex.log"]}],
  plumb.inputs = [
    [dense<(1.0, -10.251215)> : tensor<complex<f32>>]]
} {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %0 = complex.exp %arg0 : complex<f32>
    %1 = complex.log %0 : complex<f32>
    return %1 : complex<f32>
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
