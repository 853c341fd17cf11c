module attributes {
  plumb.format = 1,
  plumb.cause = "An identity transpose folds to an operand whose type is not the result's.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188188",
  plumb.match = [
    {kind = "crash", step = "canonicalize|tosa-layerwise-constant-fold", site = "RankedTensorType::",
     ops = ["tosa.transpose", "tosa.clamp"], types = ["unranked"]},
    {kind = "invalid-ir", step = "fold", ops = ["tosa.transpose"], types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize", ops = ["tosa.transpose", "tosa.transpose"],
     types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<?xf32>) -> tensor<1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<?xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<*xf32>) -> tensor<1xf32>
    %1 = tosa.clamp %0 {max_val = -1.000000e+00 : f32, min_val = -1.000000e+00 : f32} : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
