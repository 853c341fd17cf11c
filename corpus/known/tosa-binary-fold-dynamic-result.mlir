module attributes {
  plumb.format = 1,
  plumb.cause = "The shared splat folder of binary ops builds a constant of the result type even if that is not static.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold",
     ops = ["tosa.add|tosa.sub|tosa.equal|tosa.greater*|tosa.intdiv", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape",
     ops = ["tosa.add|tosa.sub|tosa.equal|tosa.greater*|tosa.intdiv", "tosa.const"],
     types = ["dynamic"]}],
  plumb.verdict = "crash",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<*xi1> {
    %0 = "tosa.const"() <{values = dense<10> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<-34> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = tosa.equal %1, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi1>
    return %2 : tensor<*xi1>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xi1> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.equal %1, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xi1>
    return %2 : tensor<?xi1>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.add %1, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
    return %2 : tensor<?xf32>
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
