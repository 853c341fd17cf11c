module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of fma rounds the product, although MathOps.td gives the op the semantics of llvm.fma.",
  plumb.catalogue = {actual = "0.0", expected = "5.9604645e-08", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "math-expand-ops",
  plumb.match = [
    {kind = "wrong-code", step = "math-expand-ops", ops = ["math.fma"]},
    {kind = "zero-sign", step = "math-expand-ops", ops = ["math.fma"],
     expected = "-0|+0", got = "+0|-0"}],
  plumb.inputs = [
    [1.0002441 : f32, -1.0004883 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = math.fma %arg0, %arg0, %arg1 : f32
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
  plumb.inputs = [
    [dense<[-1.836098, 1.0]> : tensor<2xf32>, dense<[2147483648.0, 1.0]> : tensor<2xf32>, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xf32>, tensor<2xf32>) outs(%arg2 : tensor<f32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = math.fma %in, %in, %in : f32
      %2 = arith.mulf %1, %in_0 : f32
      %3 = arith.addf %out, %2 : f32
      linalg.yield %3 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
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
