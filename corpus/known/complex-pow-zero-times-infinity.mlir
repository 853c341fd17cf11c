module attributes {
  plumb.format = 1,
  plumb.cause = "The power of the modulus underflows and the exponential of the angle overflows, so their product is NaN.",
  plumb.catalogue = {actual = "nan", expected = "-9.403955e-38 to 9.403973e-38 or -0.0 or 0.0", input = "special-value", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-complex-to-standard",
  plumb.match = [
    {kind = "wrong-code", step = "convert-complex-to-standard", ops = ["complex.pow"],
     got = "nan|+inf|-inf"}],
  plumb.inputs = [
    [dense<(1.0, -119.838875)> : tensor<complex<f32>>, dense<(-121.53596, 121.19022)> : tensor<complex<f32>>]]
} {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
    %0 = complex.pow %arg0, %arg1 : complex<f32>
    return %0 : complex<f32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
