module attributes {
  plumb.format = 1,
  plumb.cause = "TOSA's lowerings take the result's type or its dynamic sizes from an operand, although the two may be static in different dimensions.",
  plumb.catalogue = {actual = "shape [2, 2]", expected = "shape [2, 1]", input = "exotic", releases = "20 21 22", report = "none", specification = "outside"},
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.argmax"], types = ["dynamic"],
     got = "undefined|shape"},
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.argmax"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[0.5], [-0.5]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x?x1xf32>) -> tensor<2x?xi32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x?x1xf32>) -> tensor<2x?xi32>
    return %0 : tensor<2x?xi32>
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
  plumb.verdict = "memory-error",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[[[-16.0], [-12.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2x?xf32>) -> tensor<?x1xi32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x2x?xf32>) -> tensor<?x1xi32>
    return %0 : tensor<?x1xi32>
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
  plumb.verdict = "memory-error",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[[[[1]]], [[[2]]]]> : tensor<2x1x1x1xi8>, dense<1> : tensor<1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x1x1x1xi8>, %arg1: tensor<1x1x1xi32>) -> tensor<2x1x1xi32> {
    %0 = tosa.argmax %arg0 {axis = 2 : i32} : (tensor<?x1x1x1xi8>) -> tensor<2x?x1xi32>
    %1 = tosa.add %0, %arg1 : (tensor<2x?x1xi32>, tensor<1x1x1xi32>) -> tensor<2x1x1xi32>
    return %1 : tensor<2x1x1xi32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x?xf32>) -> tensor<1x3x?x1xf32> {
    %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<-2> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x1x1x?xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x?x1xf32>
    return %3 : tensor<1x3x?x1xf32>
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
  plumb.cause = "A dynamic output channel size is taken from the input's channels, not from the weights.",
  plumb.verdict = "memory-error",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg-named", ops = ["tosa.conv2d|tosa.conv3d"],
     types = ["dynamic"], got = "shape|undefined"}],
  plumb.inputs = [
    [dense<0.0> : tensor<1xf32>, dense<[[[[1.0]]], [[[4.0]]]]> : tensor<2x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<2x1x1x1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv2d %arg2, %arg1, %arg0, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<2x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    return %2 : tensor<1x1x1x?xf32>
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
  plumb.verdict = "memory-error",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1x1xf32>, dense<1.0> : tensor<1xf32>, dense<0.0> : tensor<2x1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1x1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<2x1x1x1x1xf32>) -> tensor<1x1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv3d %arg0, %arg2, %arg1, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf32>, tensor<2x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1x?xf32>
    return %2 : tensor<1x1x1x1x?xf32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x2xf32>, %arg1: tensor<1x1x1x2xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    return %2 : tensor<1x1x1x?xf32>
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
  plumb.cause = "gather chooses the dynamic sizes of its result from its operands' types, not from the result's.",
  plumb.verdict = "memory-error",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.gather"], types = ["dynamic"],
     got = "undefined|shape"},
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.gather"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[[1]], [[0]]]> : tensor<2x1x1xi32>, dense<0> : tensor<2x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x1x1xi32>, %arg1: tensor<2x1xi32>) -> tensor<2x1x?xi32> {
    %0 = tosa.gather %arg0, %arg1 : (tensor<?x1x1xi32>, tensor<2x1xi32>) -> tensor<2x1x?xi32>
    return %0 : tensor<2x1x?xi32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xi32>, dense<0> : tensor<2x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x2x1xi32>, %arg1: tensor<2x1xi32>) -> tensor<2x1x?xi32> {
    %0 = tosa.gather %arg0, %arg1 : (tensor<?x2x1xi32>, tensor<2x1xi32>) -> tensor<2x1x?xi32>
    return %0 : tensor<2x1x?xi32>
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
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x?xf32>) -> tensor<1xi32> {
    %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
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
  plumb.cause = "avg_pool2d gives a tensor.empty of the result's shape the wrong number of dynamic sizes.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg-named",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.avg_pool2d"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = f32, kernel = array<i64: 3, 1>, pad = array<i64: 0, 2, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
    return %2 : tensor<1x1x1x1xf32>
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
  plumb.cause = "depthwise_conv2d passes the result's dynamic channel size to its static intermediate tensor.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg-named",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.depthwise_conv2d"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    return %2 : tensor<1x1x1x?xf32>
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
  plumb.cause = "fft2d types its inits after the input, and its results after the op.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "to match type of corresponding result",
     ops = ["tosa.fft2d"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<0.0> : tensor<1x1x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x?xf32> {
    %output_real, %output_imag = tosa.fft2d %arg0, %arg1 {inverse = false, local_bound = true} : (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<1x1x?xf32>, tensor<1x1x1xf32>)
    return %output_real : tensor<1x1x?xf32>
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
  plumb.cause = "The reduction's expand_shape is built as if the result type had the same static sizes as the operand.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "'tensor.expand_shape' op",
     ops = ["tosa.reduce_*"], types = ["dynamic"]},
    {kind = "crash", step = "tosa-to-linalg", ops = ["tosa.reduce_*"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<2.5> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>) -> tensor<1x?xf32> {
    %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<1x1xf32>) -> tensor<1x?xf32>
    return %0 : tensor<1x?xf32>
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
    [dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>) -> tensor<?x?xi32> {
    %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1x1xi32>) -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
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
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>) -> tensor<?x1xf32> {
    %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1x1xf32>) -> tensor<?x1xf32>
    return %0 : tensor<?x1xf32>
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
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x?xf32>) -> tensor<1x1xf32> {
    %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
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
  plumb.cause = "resize chooses the dynamic sizes of its result from the input's type, not from the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = ["'tensor.empty' op incorrect number of dynamic sizes", "'tensor.expand_shape' op"],
     ops = ["tosa.resize"], types = ["dynamic"]},
    {kind = "crash", step = "tosa-to-linalg", ops = ["tosa.resize"], types = ["dynamic"],
     without = ["unranked"]},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.resize"], types = ["dynamic"],
     got = "shape|undefined"}],
  plumb.inputs = [
    [dense<0> : tensor<1x1x1x1xi16>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi16>) -> tensor<1x1x?x1xi16> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x1x1x1xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x?x1xi16>
    return %3 : tensor<1x1x?x1xi16>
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
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.const_shape  {values = dense<[3, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[-2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[-2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<?x1x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xf32>
    return %3 : tensor<1x1x1x1xf32>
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
    [dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x?xf32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x1x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x?xf32>
    return %3 : tensor<1x1x1x?xf32>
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
  plumb.cause = "reverse types its init after the input, and its result after the op.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "to match type of corresponding result",
     ops = ["tosa.reverse"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<?xi32>) -> tensor<1xi32> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<?xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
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
  plumb.cause = "rfft2d types its inits after the input, and its results after the op.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "to match type of corresponding result",
     ops = ["tosa.rfft2d"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xf32>) -> tensor<1x1x?xf32> {
    %output_real, %output_imag = tosa.rfft2d %arg0 {local_bound = true} : (tensor<1x1x1xf32>) -> (tensor<1x1x?xf32>, tensor<1x1x1xf32>)
    return %output_real : tensor<1x1x?xf32>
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
  plumb.cause = "scatter is replaced by a loop whose type is the input's, not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-scf", site = "unresolved materialization",
     ops = ["tosa.scatter"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<2> : tensor<1x1x1xi32>, dense<0> : tensor<1x1xi32>, dense<3> : tensor<1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1x1xi32>) -> tensor<1x1x?xi32> {
    %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x1x1xi32>, tensor<1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x?xi32>
    return %0 : tensor<1x1x?xi32>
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
  plumb.cause = "table passes the input's dynamic sizes to a tensor.empty of the result's shape.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.table"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<-47> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>) -> tensor<?xi8> {
    %0 = "tosa.const"() <{values = dense<"0x0102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F400102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F400102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F400102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F40"> : tensor<256xi8>}> : () -> tensor<256xi8>
    %1 = tosa.table %arg0, %0 : (tensor<1xi8>, tensor<256xi8>) -> tensor<?xi8>
    return %1 : tensor<?xi8>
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
  plumb.cause = "transpose is replaced by a linalg.transpose whose type follows the operand's, not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg-named",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg-named", site = "unresolved materialization",
     ops = ["tosa.transpose"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>) -> tensor<?x1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<1x2xf32>) -> tensor<?x1xf32>
    return %0 : tensor<?x1xf32>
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
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x2xf32>, %arg1: tensor<1x1x1x2xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
    return %2 : tensor<1x1x1x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<19> : tensor<1x1x1x1xi8>, dense<[[[[1]]], [[[2]]]]> : tensor<2x1x1x1xi8>, dense<16> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<2x1x1x1xi8>, %arg2: tensor<1xi32>) -> tensor<1x1x1x?xi32> {
    %0 = "tosa.const"() <{values = dense<18> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<-49> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<2x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x?xi32>
    return %2 : tensor<1x1x1x?xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1x1xf32>, dense<[[[[[1.0]]]], [[[[2.0]]]]]> : tensor<2x1x1x1x1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1x1xf32>, %arg1: tensor<2x1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x1x?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv3d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf32>, tensor<2x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1x?xf32>
    return %2 : tensor<1x1x1x1x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),canonicalize)",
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
    [dense<0> : tensor<1x1xi32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x?xf32> {
    %0 = tosa.gather %arg1, %arg0 : (tensor<1x1x1xf32>, tensor<1x1xi32>) -> tensor<1x1x?xf32>
    return %0 : tensor<1x1x?xf32>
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
  plumb.cause = "identity is replaced by an operand whose type is not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "unresolved materialization",
     ops = ["tosa.identity"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<-1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = tosa.identity %arg0 : (tensor<1xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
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
  plumb.cause = "slice gives an extract_slice of static sizes the result type, although that is dynamic.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-tensor", site = "or a rank-reduced version",
     ops = ["tosa.slice"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %1, %0 : (tensor<1xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
    return %2 : tensor<?xf32>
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
