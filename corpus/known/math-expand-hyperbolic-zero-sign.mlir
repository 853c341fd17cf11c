module attributes {
  plumb.format = 1,
  plumb.cause = "The expansions of sinh, tanh, asinh and atanh give +0.0 for -0.0.",
  plumb.catalogue = {actual = "0.0", expected = "-0.0", input = "special-value", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "zero-sign",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.sinh|math.asinh|math.atanh"],
     expected = "-0|+0", got = "+0|-0"}],
  plumb.inputs = [
    [-0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.sinh %arg0 : f32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of tanh takes its sign from a comparison with zero, and so gives +0.0 for -0.0.",
  plumb.verdict = "zero-sign",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.tanh"], expected = "-0|+0",
     got = "+0|-0"},
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.tanh", "arith.divf|math.rsqrt"],
     expected = "-inf|+inf", got = "+inf|-inf"}],
  plumb.inputs = [
    [-0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.tanh %arg0 : f32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.bitcast", "math.sinh"], step = "math-expand-ops", types = ["f64", "i64"]}],
  plumb.inputs = [
    [-0.0 : f64]]
} {
  func.func @f(%arg0: f64) -> i64 {
    %0 = math.sinh %arg0 : f64
    %1 = arith.bitcast %0 : f64 to i64
    return %1 : i64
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {expected = "-inf", got = "+inf", kind = "wrong-code", ops = ["math.rsqrt", "math.sinh"], step = "math-expand-ops"}],
  plumb.inputs = [
    [-0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.sinh %arg0 : f32
    %1 = math.rsqrt %0 : f32
    return %1 : f32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {expected = "number", flags = ["permuted"], got = "number", kind = "wrong-code", ops = ["arith.sitofp", "linalg.generic", "linalg.generic", "linalg.index", "math.copysign", "math.tanh"], step = "math-expand-ops", types = ["index"]}],
  plumb.inputs = [
    [dense<[[[1.0, 1.0]], [[-0.0, 1.0]]]> : tensor<2x1x2xf32>, dense<[[3.0], [6.0]]> : tensor<2x1xf32>, dense<0.0> : tensor<2x1x2xf32>]]
} {
  func.func @f(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<2x1x2xf32>) -> tensor<2x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x1x2xf32>) outs(%arg2 : tensor<2x1x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = math.tanh %in : f32
      linalg.yield %2 : f32
    } -> tensor<2x1x2xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d1, d2)>], iterator_types = ["reduction", "parallel", "parallel"]} ins(%0 : tensor<2x1x2xf32>) outs(%arg1 : tensor<2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = linalg.index 0 : index
      %3 = arith.index_cast %2 : index to i32
      %4 = arith.sitofp %3 : i32 to f32
      %5 = math.copysign %4, %in : f32
      linalg.yield %5 : f32
    } -> tensor<2x1xf32>
    return %1 : tensor<2x1xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.bitcast", "math.tanh"], step = "math-expand-ops"}],
  plumb.inputs = [
    [-0.0 : f32]]
} {
  func.func @f(%arg0: f32) -> i32 {
    %0 = math.tanh %arg0 : f32
    %1 = arith.bitcast %0 : f32 to i32
    return %1 : i32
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
