module attributes {
  plumb.format = 1,
  plumb.cause = "x + 0 and x * 1 fold to x although the constant broadcasts a dynamic dimension of x.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/181114",
  plumb.catalogue = {actual = "shape [1]", expected = "shape [2]", input = "exotic", pipeline = "tosa-to-linalg-pipeline", releases = "16 17 19 20 21 22", report = "merged", specification = "outside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.add|tosa.sub", "tosa.const"],
     types = ["dynamic"], got = "shape"}],
  plumb.inputs = [
    [dense<5> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = tosa.add %arg0, %0 : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
    return %1 : tensor<?xi32>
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
  plumb.cause = "x * 1 folds to x although the constant broadcasts a dynamic dimension of x.",
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["tosa.mul", "tosa.const"], types = ["dynamic"],
     got = "shape"}],
  plumb.inputs = [
    [dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.mul %0, %arg0, %1 : (tensor<2xi32>, tensor<?xi32>, tensor<1xi8>) -> tensor<?xi32>
    return %2 : tensor<?xi32>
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
