module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of a widening mul multiplies in the narrow type, and then zero-extends; it must widen the operands first.",
  plumb.catalogue = {actual = "65532", expected = "-4", input = "ordinary", pipeline = "tosa-to-linalg-pipeline", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.mul", "tosa.const"], types = ["i8|i16"],
     expected = "number", got = "number"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<-2> : tensor<1xi16>}> : () -> tensor<1xi16>
    %1 = "tosa.const"() <{values = dense<2> : tensor<1xi16>}> : () -> tensor<1xi16>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %0, %1, %2 : (tensor<1xi16>, tensor<1xi16>, tensor<1xi8>) -> tensor<1xi32>
    return %3 : tensor<1xi32>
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
