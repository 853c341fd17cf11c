module attributes {
  plumb.format = 1,
  plumb.cause = "Shape inference for the pools takes an unranked type for a ranked one.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/177999",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "16 17 19 20 21 22", report = "merged", specification = "outside"},
  plumb.verdict = "crash",
  plumb.step = "tosa-infer-shapes",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-infer-shapes",
     ops = ["tosa.max_pool2d|tosa.avg_pool2d"], types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "tosa-infer-shapes",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
    return %2 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
