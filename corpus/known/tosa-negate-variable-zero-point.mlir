module attributes {
  plumb.format = 1,
  plumb.cause = "A zero point that is no constant is broadcast like a data operand, although its rank is always 1.",
  plumb.inputs = [
    [dense<2> : tensor<1xi8>, dense<1> : tensor<1xi8>, dense<1> : tensor<1x1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1x1xi8>) -> tensor<1x1xi8> {
    %0 = tosa.negate %arg2, %arg0, %arg1 : (tensor<1x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1xi8>
    return %0 : tensor<1x1xi8>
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
  plumb.inputs = [
    [dense<-16> : tensor<1x1xi8>, dense<1> : tensor<1xi8>, dense<33> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1x1xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<1x?xi8> {
    %0 = tosa.negate %arg0, %arg1, %arg2 : (tensor<1x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x?xi8>
    return %0 : tensor<1x?xi8>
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
  plumb.inputs = [
    [dense<22> : tensor<1xi8>, dense<1> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>) -> tensor<1xi8> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.negate %arg0, %0, %arg1 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
    return %1 : tensor<1xi8>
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
