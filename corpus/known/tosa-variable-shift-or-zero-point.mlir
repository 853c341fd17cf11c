module attributes {
  plumb.format = 1,
  plumb.cause = "The elementwise lowering mishandles a shift of mul, or a zero point of negate, that is no constant.",
  plumb.catalogue = {actual = "'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be N, but found N", expected = "valid IR", input = "exotic", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir|crash", step = "tosa-to-linalg", ops = ["tosa.mul|tosa.negate"],
     flags = ["variable-parameter"]},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.mul|tosa.negate"],
     flags = ["variable-parameter"], got = "undefined|crash|memory-error"},
    {kind = "invalid-ir", step = "canonicalize", site = "inferred input/output operand",
     ops = ["linalg.generic", "tensor.cast"], types = ["dynamic"], flags = ["constant-index"],
     without = ["scf.if"]}],
  plumb.inputs = [
    [dense<5> : tensor<1xi8>, dense<0> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = tosa.mul %arg1, %arg1, %arg0 : (tensor<1x1xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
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
    [dense<1> : tensor<i32>, dense<0> : tensor<1xi8>, dense<32> : tensor<i32>]]
} {
  func.func @f(%arg0: tensor<i32>, %arg1: tensor<1xi8>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = tosa.mul %arg0, %arg2, %arg1 : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i32>
    return %0 : tensor<i32>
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
    [dense<15> : tensor<1xi8>, dense<1> : tensor<1x1xi32>, dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x?xi32> {
    %0 = tosa.mul %arg2, %arg1, %arg0 : (tensor<1x1xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<1x?xi32>
    return %0 : tensor<1x?xi32>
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
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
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
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<[[[55, 12]]]> : tensor<1x1x2xi32>, dense<1> : tensor<1x1x1xi32>, dense<47> : tensor<1xi8>, dense<12> : tensor<1x1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1xi8>, %arg3: tensor<1x1x1xi32>) -> tensor<1x1x2xi32> {
    %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<1x1x2xi32>, tensor<1x1x1xi32>, tensor<1xi8>) -> tensor<1x?x2xi32>
    %1 = tosa.add %0, %arg3 : (tensor<1x?x2xi32>, tensor<1x1x1xi32>) -> tensor<1x1x2xi32>
    return %1 : tensor<1x1x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "With only one of its zero points constant, the lowering of negate reads an operand that it has not made.",
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "crash", step = "tosa-to-linalg", site = "GenericOp::build", ops = ["tosa.negate"],
     flags = ["variable-parameter"]},
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.negate", "tosa.const"], flags = ["variable-parameter"]}],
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
