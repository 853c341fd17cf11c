module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of maximumf and minimumf does not order -0.0 below +0.0.",
  plumb.catalogue = {actual = "-inf", expected = "inf", input = "special-value", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "arith-expand",
  plumb.match = [
    {kind = "zero-sign", step = "arith-expand", ops = ["arith.maximumf|arith.minimumf"]},
    {kind = "wrong-code", step = "arith-expand",
     ops = ["arith.maximumf|arith.minimumf", "math.rsqrt|math.copysign|arith.divf|math.powf|arith.bitcast|math.atan2"]}],
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>, dense<-1.0> : tensor<f32>, dense<-0.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>, %arg2: tensor<1xf32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg2, %arg0 : tensor<1xf32>, tensor<1xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.maximumf %in_0, %in : f32
      %2 = math.rsqrt %1 : f32
      linalg.yield %2 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "zero-sign",
  plumb.step = "arith-expand",
  plumb.inputs = [
    [0.0 : f32, -0.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.maximumf %arg0, %arg1 : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
