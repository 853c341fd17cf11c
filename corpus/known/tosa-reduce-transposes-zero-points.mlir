module attributes {
  plumb.format = 1,
  plumb.cause = "A transpose that is hoisted through negate is applied to its zero points too.",
  plumb.catalogue = {actual = "'tosa.negate' op operand #N must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values, but got T", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-reduce-transposes",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-reduce-transposes", site = "'tosa.negate' op operand",
     ops = ["tosa.negate", "tosa.transpose"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1x1xf32> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = tosa.negate %0, %1, %2 : (tensor<1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1xf32>
    %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %4 : tensor<1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-reduce-transposes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
