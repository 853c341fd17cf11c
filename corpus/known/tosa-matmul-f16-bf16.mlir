module attributes {
  plumb.format = 1,
  plumb.cause = "A matmul between f16 and bf16 verifies, but its lowering does not convert the product to the result's type.",
  plumb.catalogue = {actual = "'arith.addf' op requires the same type for all operands and results", expected = "valid IR", input = "exotic", releases = "16 17 19 20 21 22", report = "none", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg-named", site = "requires the same type",
     ops = ["tosa.matmul"], types = ["f16", "bf16"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xbf16>, dense<1.0> : tensor<1x1x1xbf16>]]
} {
  func.func @f(%arg0: tensor<1x1x1xbf16>, %arg1: tensor<1x1x1xbf16>) -> tensor<1x1x1xf16> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xbf16>}> : () -> tensor<1xbf16>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xbf16>}> : () -> tensor<1xbf16>
    %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x1x1xbf16>, tensor<1x1x1xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x1x1xf16>
    return %2 : tensor<1x1x1xf16>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
