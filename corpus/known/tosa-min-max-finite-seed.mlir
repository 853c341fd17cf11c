module attributes {
  plumb.format = 1,
  plumb.cause = "reduce_max, reduce_min, argmax and max_pool2d start from the extreme finite value, not from an infinity or, where they ignore NaN, from NaN.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/222140",
  plumb.catalogue = {actual = "-3.4028235e+38", expected = "-inf", input = "special-value", releases = "16 17 19 20 21 22", report = "open, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.reduce_max"], expected = "-inf",
     got = "-max"},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.reduce_min"], expected = "+inf",
     got = "+max"}],
  plumb.inputs = [
    [dense<0xFF800000> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>) -> tensor<1xf32> {
    %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
  plumb.cause = "argmax starts from the lowest finite value, not from -inf or, where it ignores NaN, from NaN.",
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.argmax"], types = ["float"],
     inputs = ["-inf|-max"], expected = "number", got = "number"},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.argmax"], types = ["float"],
     inputs = ["nan"], flags = ["IGNORE"], expected = "number", got = "number"}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "max_pool2d starts from the lowest finite value, not from -inf.",
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg-named", ops = ["tosa.max_pool2d"],
     expected = "-inf", got = "-max"}],
  plumb.inputs = [
    [dense<0xFF800000> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "With nan_mode IGNORE, a window of nothing but NaN gives the seed and not NaN.",
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg-named", ops = ["tosa.max_pool2d"],
     flags = ["IGNORE"], expected = "nan", got = "-max"}],
  plumb.inputs = [
    [dense<0x7FC00000> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<[[[[0x7FC00001, 1.0], [-0.0, 1.0]]]]> : tensor<1x1x2x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
    %1 = tosa.reduce_min %0 {axis = 3 : i32, nan_mode = IGNORE} : (tensor<1x1x2x2xf32>) -> tensor<1x1x2x1xf32>
    %2 = tosa.tanh %1 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32>
    return %2 : tensor<1x1x2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),func.func(tosa-to-linalg),math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<0x7FC802B5> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 1>, nan_mode = IGNORE, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %1 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
