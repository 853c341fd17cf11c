module attributes {
  plumb.format = 1,
  plumb.cause = "A clamp with infinite bounds is erased, even if they have the same sign or nan_mode is IGNORE.",
  plumb.catalogue = {actual = "nan", expected = "-inf", input = "special-value", pipeline = "tosa-to-linalg-pipeline", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tosa.clamp"], flags = ["IGNORE"],
     got = "nan"}],
  plumb.inputs = [
    [dense<0x7FC00000> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = IGNORE} : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A clamp whose bounds are both infinite is erased even if they have the same sign.",
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["tosa.clamp"], expected = "+inf|-inf"}],
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.clamp %arg0 {max_val = 0xFF800000 : f32, min_val = 0xFF800000 : f32} : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
