module attributes {
  plumb.format = 1,
  plumb.cause = "A loop whose step is not 1 is vectorized as if it were.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/225247",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["linalg.*|tensor.pad"],
     flags = ["after-affine-loop-unroll|after-affine-loop-tile|after-affine-loop-unroll-jam"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<8xf32> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<8xf32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%cst : tensor<8xf32>) outs(%cst_0 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    return %0 : tensor<8xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-affine-loops),func.func(affine-loop-unroll),func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.inputs = [
    [dense<0.0> : tensor<2xbf16>, dense<0.0> : tensor<2xbf16>, dense<[1.0, 2.0]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xbf16>, %arg1: tensor<2xbf16>, %arg2: tensor<2xf32>) -> tensor<2xbf16> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : tensor<2xf32>) outs(%arg0 : tensor<2xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %2 = math.exp %in : f32
      %3 = arith.truncf %2 fastmath<contract> : f32 to bf16
      linalg.yield %3 : bf16
    } -> tensor<2xbf16>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%0 : tensor<2xbf16>) outs(%arg1 : tensor<2xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %2 = arith.addf %in, %out : bf16
      linalg.yield %2 : bf16
    } -> tensor<2xbf16>
    return %1 : tensor<2xbf16>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand{include-bf16},one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},func.func(convert-linalg-to-affine-loops),func.func(affine-loop-tile),func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
