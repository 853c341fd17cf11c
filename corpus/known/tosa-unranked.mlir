module attributes {
  plumb.format = 1,
  plumb.cause = "TOSA's lowerings and patterns take an unranked type for a ranked one, op after op.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/178188",
  plumb.catalogue = {actual = "shape []", expected = "shape [1]", input = "exotic", releases = "21 22", report = "merged, for a part", specification = "outside"},
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash|hang|invalid-ir|wrong-code", step = "tosa-to-linalg", ops = ["tosa.tile"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.tile %arg0, %0 : (tensor<1xf32>, !tosa.shape<1>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of argmax takes an unranked type for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.argmax"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<*xi32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1xi32>) -> tensor<*xi32>
    return %0 : tensor<*xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of avg_pool2d takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named", ops = ["tosa.avg_pool2d"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<*xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 0, 2, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "ClampIsNoOp takes an unranked operand for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "crash|hang", step = "canonicalize", ops = ["tosa.clamp"], types = ["unranked"]},
    {kind = "crash", step = "canonicalize", site = "RankedTensorType::getElementType",
     ops = ["tosa.clamp"]},
    {kind = "crash", step = "canonicalize|tosa-layerwise-constant-fold", site = "RankedTensorType::",
     ops = ["tosa.transpose", "tosa.clamp"], types = ["unranked"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of conv2d takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named", ops = ["tosa.conv2d"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi8>, dense<1> : tensor<1x1x1x1xi8>, dense<-50> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1x1x1x1xi8>, %arg2: tensor<1xi32>) -> tensor<*xi32> {
    %0 = "tosa.const"() <{values = dense<13> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
    return %2 : tensor<*xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of conv3d takes an unranked type for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named", ops = ["tosa.conv3d"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1x1xf32>, dense<1.0> : tensor<1xf32>, dense<1.0> : tensor<1x1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x1x1x1x1xf32>) -> tensor<1x1x2x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv3d %arg0, %arg2, %arg1, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 1, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<*xf32>, tensor<1x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1x1xf32>
    return %2 : tensor<1x1x2x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of depthwise_conv2d takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named",
     ops = ["tosa.depthwise_conv2d"], types = ["unranked"]}],
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>, dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<*xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.depthwise_conv2d %arg2, %arg1, %arg0, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The decomposition of depthwise_conv2d takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-optional-decompositions",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-optional-decompositions",
     ops = ["tosa.depthwise_conv2d"], types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
    return %2 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of matmul takes an unranked type for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named", ops = ["tosa.matmul"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<*xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.matmul %arg1, %arg0, %0, %1 : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<*xf32>) -> tensor<1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x1x1xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
    return %2 : tensor<1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of max_pool2d takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named", ops = ["tosa.max_pool2d"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<*xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<*xf32>
    return %0 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of pad takes an unranked type for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.pad"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.pad %arg0, %1, %0 : (tensor<1xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The pass takes the input of a reshape for a ranked tensor.",
  plumb.verdict = "crash",
  plumb.step = "tosa-reduce-transposes",
  plumb.match = [
    {kind = "crash", step = "tosa-reduce-transposes", ops = ["tosa.reshape", "tosa.transpose"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<-0.5> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, -1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<3>) -> tensor<1x1x1xf32>
    %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 1>} : (tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    return %2 : tensor<1x1x1xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of rescale takes an unranked type for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.rescale"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<43> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>) -> tensor<*xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<40> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<*xi32>
    return %4 : tensor<*xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<*xi8>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<34> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<*xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1xi32>
    return %4 : tensor<1xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of reshape takes an unranked type for a ranked one.",
  plumb.verdict = "hang",
  plumb.step = "tosa-to-tensor",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.reshape"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1xf32> {
    %0 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<1>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of resize takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.resize"],
     types = ["dynamic", "unranked"]}],
  plumb.inputs = [
    [dense<[[[[1.0], [2.0]]]]> : tensor<1x1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x2x1xf32>) -> tensor<*xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[0, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
    return %3 : tensor<*xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of reverse takes an unranked type for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.reverse"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1xf32> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<*xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of scatter takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-scf",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-scf", ops = ["tosa.scatter"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<0> : tensor<1x1xi32>, dense<3.0> : tensor<1x1x1xf32>, dense<3.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<*xf32>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
    %0 = tosa.scatter %arg2, %arg0, %arg1 : (tensor<1x1x1xf32>, tensor<1x1xi32>, tensor<*xf32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "SliceDynamicSizeCanonicalization takes an unranked result for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "crash|hang", step = "canonicalize", ops = ["tosa.slice"], types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<1xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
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
  plumb.cause = "The lowering of slice takes an unranked operand for a ranked one.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.slice"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<-1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<*xi32>) -> tensor<1xi32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<*xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
    return %2 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of table takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg", ops = ["tosa.table"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<-2> : tensor<1xi16>]]
} {
  func.func @f(%arg0: tensor<*xi16>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<"0x0100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100020003000400050006000700080009000A000B000C000D000E000F0010001100120013001400150016001700180019001A001B001C001D001E001F0020002100220023002400250026002700280029002A002B002C002D002E002F0030003100320033003400350036003700380039003A003B003C003D003E003F0040000100"> : tensor<513xi16>}> : () -> tensor<513xi16>
    %1 = tosa.table %arg0, %0 : (tensor<*xi16>, tensor<513xi16>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<-12> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<*xi32>) -> tensor<1xi32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.tile %arg0, %0 : (tensor<*xi32>, !tosa.shape<1>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.inputs = [
    [dense<[1.0, 2.0]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.tile %arg0, %0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of transpose_conv2d takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-optional-decompositions",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-optional-decompositions",
     ops = ["tosa.transpose_conv2d"], types = ["unranked"]}],
  plumb.inputs = [
    [dense<[[[[1.0]], [[2.0]]]]> : tensor<1x2x1x1xf32>, dense<1.0> : tensor<1xf32>, dense<[[[[1.0], [2.0], [3.0]], [[4.0], [5.0], [6.0]], [[7.0], [8.0], [9.0]]]]> : tensor<1x3x3x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x3x3x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.transpose_conv2d %arg0, %arg2, %arg1, %0, %1 {acc_type = f32, local_bound = true, out_pad = array<i64: -1, -2, -2, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
    return %2 : tensor<1x1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of transpose takes an unranked type for a ranked one.",
  plumb.verdict = "hang",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "crash|hang", step = "tosa-to-linalg-named", ops = ["tosa.transpose"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of concat takes an unranked type for a ranked one.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-tensor",
  plumb.chance,
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.concat"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<2.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = tosa.concat %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<*xf32>
    return %0 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.chance,
  plumb.inputs = [
    [dense<3.0> : tensor<1xf32>, dense<-0.5> : tensor<1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) -> tensor<3xf32> {
    %0 = tosa.concat %arg2, %arg1, %arg0 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<*xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
