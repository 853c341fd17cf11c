module attributes {
  plumb.format = 1,
  plumb.cause = "With only one of its zero points constant, the lowering of negate reads an operand that it has not made.",
  plumb.match = [
    {kind = "crash", step = "tosa-to-linalg", site = "GenericOp::build", ops = ["tosa.negate"],
     flags = ["variable-parameter"]},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.negate", "tosa.const"], flags = ["variable-parameter"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<22> : tensor<1xi8>, dense<1> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>) -> tensor<1xi8> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.negate %arg0, %0, %arg1 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
    return %1 : tensor<1xi8>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
