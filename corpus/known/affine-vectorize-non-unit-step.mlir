module attributes {
  plumb.format = 1,
  plumb.cause = "A loop whose step is not 1 is vectorized as if it were.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/225247",
  plumb.catalogue = {actual = "-2.6167546e+36", expected = "8.0", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["linalg.*|tensor.pad"],
     flags = ["after-affine-loop-unroll|after-affine-loop-unroll-jam"]},
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["affine.for"],
     flags = ["steps"], without = ["after-affine-loop-tile"]}],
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
