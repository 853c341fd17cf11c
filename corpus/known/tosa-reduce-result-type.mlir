module attributes {
  plumb.format = 1,
  plumb.cause = "The reduction's expand_shape is built as if the result type had the same static sizes as the operand.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "'tensor.expand_shape' op",
     ops = ["tosa.reduce_*"], types = ["dynamic"]},
    {kind = "crash", step = "tosa-to-linalg", ops = ["tosa.reduce_*"], types = ["dynamic"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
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
