module attributes {
  plumb.format = 1,
  plumb.cause = "log(exp(z)) folds to z, although log gives an angle between -pi and pi.",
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
