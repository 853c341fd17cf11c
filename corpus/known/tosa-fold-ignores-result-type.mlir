module attributes {
  plumb.format = 1,
  plumb.cause = "TOSA's folders ignore the result type: they return an operand of another type, or build a constant of a type that is not static.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/188188",
  plumb.catalogue = {actual = "type of return operand N (T) doesn't match function result type (T)", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "merged, for a part", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.abs", "tosa.abs"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.abs %arg0 : (tensor<1xf32>) -> tensor<?xf32>
    %1 = tosa.abs %0 : (tensor<?xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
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
  plumb.cause = "x / 1 folds to x, and 0 / x to the zero, even if the result has another type.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold",
     site = ["type of return operand", "'tosa.const' op failed to verify"],
     ops = ["tosa.intdiv", "tosa.const"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.intdiv %arg0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    [dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.intdiv %0, %arg0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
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
  plumb.cause = "negate(negate(x)) folds to a value whose type is not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.negate", "tosa.negate"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<-0.5> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.negate %arg0, %0, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %5 = tosa.negate %2, %3, %4 : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
    return %5 : tensor<?xf32>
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
  plumb.cause = "A reverse that does nothing folds to a value whose type is not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.reverse"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>) -> tensor<?x1xf32> {
    %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<1x1xf32>) -> tensor<?x1xf32>
    return %0 : tensor<?x1xf32>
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
  plumb.cause = "select folds to a side whose type is not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.select"], types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize", site = "doesn't match function result type",
     ops = ["tosa.select"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<false> : tensor<1xi1>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi1>) -> tensor<?xf32> {
    %0 = tosa.select %arg1, %arg0, %arg0 : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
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
  plumb.cause = "An identity transpose folds to an operand whose type is not the result's.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold", ops = ["tosa.transpose"], types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize", ops = ["tosa.transpose", "tosa.transpose"],
     types = ["dynamic"]}],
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
  plumb.cause = "The shared splat folder of binary ops builds a constant of the result type even if that is not static.",
  plumb.verdict = "crash",
  plumb.step = "fold",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold",
     ops = ["tosa.add|tosa.sub|tosa.equal|tosa.greater*|tosa.intdiv", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape",
     ops = ["tosa.add|tosa.sub|tosa.equal|tosa.greater*|tosa.intdiv", "tosa.const"],
     types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<*xi1> {
    %0 = "tosa.const"() <{values = dense<10> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<-34> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = tosa.equal %1, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi1>
    return %2 : tensor<*xi1>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xi1> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.equal %1, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xi1>
    return %2 : tensor<?xi1>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.add %1, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
    return %2 : tensor<?xf32>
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
  plumb.cause = "The splat folder of cast builds a constant of the result type even if that is not static.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold", ops = ["tosa.cast", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape", ops = ["tosa.cast", "tosa.const"],
     types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xi16> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.cast %0 : (tensor<1xi32>) -> tensor<?xi16>
    return %1 : tensor<?xi16>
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
  plumb.step = "fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.cast %0 : (tensor<1xi32>) -> tensor<*xi32>
    %2 = tosa.reduce_sum %1 {axis = 0 : i32} : (tensor<*xi32>) -> tensor<1xi32>
    return %2 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of mul builds a constant of the result type even if that is not static.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/212073",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold", ops = ["tosa.mul", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape", ops = ["tosa.mul", "tosa.const"],
     types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %1, %0, %2 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<?xf32>
    return %3 : tensor<?xf32>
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
  plumb.cause = "The pass puts a constant of the operand's static type in place of a dynamic result.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-layerwise-constant-fold",
  plumb.match = [
    {kind = "invalid-ir", ops = ["tosa.const", "tosa.reciprocal"], site = ["type of return operand N (T) doesn't match function result type (T)"], step = "tosa-layerwise-constant-fold", types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %1 = tosa.reciprocal %0 : (tensor<2xf32>) -> tensor<?xf32>
    return %1 : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The splat folder of reciprocal builds a constant of the result type even if that is not static.",
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "fold", ops = ["tosa.reciprocal", "tosa.const"],
     types = ["dynamic"]},
    {kind = "invalid-ir", step = "canonicalize",
     site = "elements literal type must have static shape",
     ops = ["tosa.reciprocal", "tosa.const"], types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xf32> {
    %0 = "tosa.const"() <{values = dense<-5.000000e-01> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.reciprocal %0 : (tensor<1xf32>) -> tensor<?xf32>
    return %1 : tensor<?xf32>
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
  plumb.cause = "The constant folding of a transpose builds a constant of the result type even if that is not static.",
  plumb.verdict = "crash",
  plumb.step = "tosa-layerwise-constant-fold",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-layerwise-constant-fold",
     ops = ["tosa.transpose", "tosa.const"], types = ["dynamic"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<*xi32> {
    %0 = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x2xi32>) -> tensor<*xi32>
    return %1 : tensor<*xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "tosa-layerwise-constant-fold",
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<2x1x?xi8> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1x2x1xi8>}> : () -> tensor<1x2x1xi8>
    %1 = tosa.transpose %0 {perms = array<i32: 1, 2, 0>} : (tensor<1x2x1xi8>) -> tensor<2x1x?xi8>
    return %1 : tensor<2x1x?xi8>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A clamp that does nothing is replaced by an operand of another type.",
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", ops = ["tosa.clamp"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32} : (tensor<1xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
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
