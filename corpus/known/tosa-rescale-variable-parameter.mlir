module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of rescale mishandles a multiplier, shift or zero point that is no constant.",
  plumb.catalogue = {actual = "1", expected = "0", input = "exotic", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = tosa.rescale %arg1, %arg0, %0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %3 : tensor<1xi32>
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
    [dense<-17> : tensor<1xi8>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi32>) -> tensor<1xi16> {
    %0 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
    %3 = tosa.rescale %arg0, %arg1, %0, %1, %2 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<1xi16>
    return %3 : tensor<1xi16>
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
    [dense<1> : tensor<1xi32>, dense<39> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<1xi8>) -> tensor<?xi8> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.rescale %arg0, %0, %arg1, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?xi8>
    return %3 : tensor<?xi8>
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
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<?xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<40> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = tosa.rescale %arg1, %arg0, %0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
    return %3 : tensor<?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),linalg-fuse-elementwise-ops,one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "An input zero point that is no constant is extended with its sign, also for an unsigned input.",
  plumb.verdict = "wrong-result",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.rescale"],
     flags = ["input_unsigned", "variable-parameter"]}],
  plumb.inputs = [
    [dense<-1> : tensor<1xi8>, dense<-1> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>) -> tensor<1xi8> {
    %0 = "tosa.const"() <{values = dense<1337387837> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.rescale %arg1, %0, %1, %arg0, %2 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
    return %3 : tensor<1xi8>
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
  plumb.cause = "If only one of multiplier and shift is constant, the lowering puts an empty tensor in its place and reads that.",
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "tosa-to-linalg", ops = ["tosa.rescale"],
     flags = ["variable-parameter"]},
    {kind = "crash", step = "tosa-to-linalg", ops = ["tosa.rescale"],
     flags = ["variable-parameter"]},
    {kind = "invalid-ir", step = "*", ops = ["tosa.apply_scale", "linalg.generic"],
     types = ["empty"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<0> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<?xi32>) -> tensor<1xi8> {
    %0 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<-16> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.rescale %arg1, %arg0, %0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi8>
    return %3 : tensor<1xi8>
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
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<29> : tensor<1xi8>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = tosa.rescale %arg1, %0, %arg0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %3 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),generate-runtime-verification)",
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
    [dense<39> : tensor<1xi8>, dense<-1> : tensor<i8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<i8>) -> tensor<i8> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.rescale %arg1, %0, %arg0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<i8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
    return %3 : tensor<i8>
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
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<17> : tensor<1xi8>, dense<3> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi16> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %3 = tosa.rescale %arg1, %0, %arg0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x1xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x1xi16>
    return %3 : tensor<1x1xi16>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.tile_using_for",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<28> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1xi8>) -> tensor<1x1xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = tosa.rescale %arg0, %0, %arg1, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x1xi32>
    return %3 : tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-fuse-elementwise-ops",
  plumb.inputs = [
    [dense<28> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.rescale %0, %1, %arg0, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %4 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "one-shot-bufferize",
  plumb.inputs = [
    [dense<30> : tensor<1xi8>, dense<18> : tensor<1x1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<?x?xi8>) -> tensor<1x2xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x?xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<?x?xi32>
    %5 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %8 = tosa.rescale %4, %5, %arg0, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x?xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<?x?xi32>
    %9 = tosa.concat %4, %8 {axis = 1 : i32} : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
    %10 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %11 = tosa.tile %9, %10 : (tensor<?x?xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
    return %11 : tensor<1x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor),canonicalize,one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
