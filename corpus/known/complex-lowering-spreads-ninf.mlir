module attributes {
  plumb.format = 1,
  plumb.cause = "The flag ninf is put on each op of the formula, although those may overflow where the result does not.",
  plumb.catalogue = {actual = "nan", expected = "-1.000001 to -0.99999905", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-complex-to-standard",
  plumb.match = [
    {kind = "wrong-code", step = "convert-complex-to-standard",
     ops = ["complex.tan|complex.tanh"], got = "nan|poison"}],
  plumb.optimize,
  plumb.inputs = [
    [dense<(1.0, -120.456116)> : tensor<complex<f32>>]]
} {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %0 = complex.tan %arg0 fastmath<ninf> : complex<f32>
    return %0 : complex<f32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-complex-to-standard",
  plumb.match = [
    {expected = "number", got = "poison", kind = "wrong-code", ops = ["complex.rsqrt"], step = "convert-complex-to-standard", types = ["complex<f32>"]}],
  plumb.inputs = [
    [dense<(1.0, 3.524292e-12)> : tensor<complex<f32>>]]
} {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %0 = complex.rsqrt %arg0 fastmath<ninf> : complex<f32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-complex-to-standard",
  plumb.match = [
    {expected = "number", got = "poison", kind = "wrong-code", ops = ["complex.pow"], step = "convert-complex-to-standard", types = ["complex<f32>"]}],
  plumb.inputs = [
    [dense<(1.0, 120.52783)> : tensor<complex<f32>>, dense<(-120.56414, -118.995865)> : tensor<complex<f32>>]]
} {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
    %0 = complex.pow %arg0, %arg1 fastmath<ninf> : complex<f32>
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
