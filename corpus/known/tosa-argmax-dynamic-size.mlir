module attributes {
  plumb.format = 1,
  plumb.cause = "argmax chooses the dynamic sizes of its result from the input's type, not from the result's.",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.argmax"], types = ["dynamic"],
     got = "undefined|shape"},
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.argmax"],
     types = ["dynamic"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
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
