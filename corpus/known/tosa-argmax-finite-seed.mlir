module attributes {
  plumb.format = 1,
  plumb.cause = "argmax starts from the lowest finite value, not from -inf or, where it ignores NaN, from NaN.",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.argmax"], types = ["float"],
     inputs = ["-inf|-max"], expected = "number", got = "number"},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.argmax"], types = ["float"],
     inputs = ["nan"], flags = ["IGNORE"], expected = "number", got = "number"}],
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[0xFF800000, -3.4028235e+38]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>) -> tensor<i32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[0x7FC00000, 0xFF800000]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>) -> tensor<i32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
