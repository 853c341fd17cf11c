module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of tile takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir|wrong-code", step = "tosa-to-linalg", ops = ["tosa.tile"],
     types = ["unranked"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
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
