module attributes {
  plumb.format = 1,
  plumb.cause = "A rescale to i64 verifies, but its lowering yields the i32 that it computes in.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/224020",
  plumb.catalogue = {actual = "'linalg.yield' op type of yield operand N (T) doesn't match the element type of the enclosing linalg.generic op (T)", expected = "valid IR", input = "exotic", releases = "16 17 19 20 21 22", report = "open", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "type of yield operand",
     ops = ["tosa.rescale"], types = ["i64"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi64>]]
} {
  func.func @f(%arg0: tensor<1xi64>) -> tensor<1xi64> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %1 = "tosa.const"() <{values = dense<22> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi64>, tensor<1xi16>, tensor<1xi8>, tensor<1xi64>, tensor<1xi64>) -> tensor<1xi64>
    return %4 : tensor<1xi64>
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
