module attributes {
  plumb.format = 1,
  plumb.cause = "z + 0 folds to z, although -0.0 + 0.0 is +0.0.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/212751",
  plumb.catalogue = {actual = "-0.0", expected = "0.0", input = "special-value", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "zero-sign",
  plumb.step = "fold",
  plumb.match = [
    {kind = "zero-sign", step = "fold", ops = ["complex.add"]}],
  plumb.inputs = [
    [dense<(-0.0, -1.0000000000000002)> : tensor<complex<f64>>]]
} {
  func.func @f(%arg0: complex<f64>) -> complex<f64> {
    %cst = complex.constant [0.000000e+00, 0.000000e+00] : complex<f64>
    %0 = complex.add %arg0, %cst : complex<f64>
    return %0 : complex<f64>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
