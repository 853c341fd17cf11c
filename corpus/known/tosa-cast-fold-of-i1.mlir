module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of cast treats i1 as a signed integer: true becomes -1.0, and 1.0 becomes false.",
  plumb.catalogue = {actual = "-1.0", expected = "1.0", input = "ordinary", pipeline = "tosa-to-linalg-pipeline", releases = "16 17 19 20 21 22", report = "none", specification = "outside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.cast", "tosa.const"],
     types = ["i1", "to-f*|to-bf16"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
    %1 = tosa.cast %0 : (tensor<1xi1>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder converts a float to a 1-bit integer, and does not compare it with zero.",
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.cast", "tosa.const"],
     types = ["float", "to-i1"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi1> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.cast %0 : (tensor<1xf32>) -> tensor<1xi1>
    return %1 : tensor<1xi1>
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
