module attributes {
  plumb.format = 1,
  plumb.cause = "Vectorizing a tiled nest leaves a loop with a bound that was erased.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/184770",
  plumb.match = [
    {kind = "crash", step = "affine-super-vectorize", site = "AffineForOp::verifyInvariantsImpl"}],
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<[-46, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-arith),one-shot-bufferize,func.func(convert-linalg-to-affine-loops),func.func(affine-loop-tile{tile-size=3}),func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
