module attributes {
  plumb.format = 1,
  plumb.cause = "negate(negate(x)) folds to x although the inner op clips the least integer.",
  plumb.catalogue = {actual = "-32768", expected = "-32767", input = "special-value", pipeline = "tosa-to-linalg-pipeline", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.negate", "tosa.negate"], types = ["int"]}],
  plumb.inputs = [
    [dense<-32768> : tensor<1xi16>]]
} {
  func.func @f(%arg0: tensor<1xi16>) -> tensor<1xi16> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %2 = tosa.negate %arg0, %0, %1 : (tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %5 = tosa.negate %2, %3, %4 : (tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>
    return %5 : tensor<1xi16>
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
