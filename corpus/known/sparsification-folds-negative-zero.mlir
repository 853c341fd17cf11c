module attributes {
  plumb.format = 1,
  plumb.cause = "A generic that yields -0.0 is taken for one that yields zero, and becomes a constant of +0.0.",
  plumb.catalogue = {actual = "0.0", expected = "-0.0", input = "special-value", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "zero-sign",
  plumb.step = "sparsification-and-bufferization",
  plumb.match = [
    {expected = "-0", got = "+0", kind = "zero-sign", ops = ["arith.constant", "linalg.generic"], step = "sparsification-and-bufferization"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<3xf32> {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = tensor.empty() : tensor<3xf32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%0 : tensor<3xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst : f32
    } -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
