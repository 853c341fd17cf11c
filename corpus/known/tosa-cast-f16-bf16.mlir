module attributes {
  plumb.format = 1,
  plumb.cause = "A cast between f16 and bf16 becomes an arith.truncf between types of one width.",
  plumb.catalogue = {actual = "'arith.truncf' op operand type T and result type T are cast incompatible", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "'arith.truncf' op operand type",
     ops = ["tosa.cast"], types = ["f16", "bf16"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf16>]]
} {
  func.func @f(%arg0: tensor<1xf16>) -> tensor<1xbf16> {
    %0 = tosa.cast %arg0 : (tensor<1xf16>) -> tensor<1xbf16>
    return %0 : tensor<1xbf16>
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
