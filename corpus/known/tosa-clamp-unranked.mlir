module attributes {
  plumb.format = 1,
  plumb.cause = "ClampIsNoOp takes an unranked operand for a ranked one.",
  plumb.match = [
    {kind = "crash|hang", step = "canonicalize", ops = ["tosa.clamp"], types = ["unranked"]},
    {kind = "crash", step = "canonicalize", site = "RankedTensorType::getElementType",
     ops = ["tosa.clamp"]}],
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<2.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1xf32> {
    %0 = tosa.clamp %arg0 {max_val = 1.000000e+00 : f32, min_val = 1.000000e+00 : f32} : (tensor<*xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.negate %arg0, %0, %1 : (tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %5 = tosa.negate %2, %3, %4 : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %6 = tosa.clamp %5 {max_val = 1.000000e+00 : f32, min_val = 1.000000e+00 : f32} : (tensor<1xf32>) -> tensor<1xf32>
    return %6 : tensor<1xf32>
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
