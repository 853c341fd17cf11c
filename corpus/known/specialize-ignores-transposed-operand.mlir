module attributes {
  plumb.format = 1,
  plumb.cause = "A contraction with a transposed operand becomes a matmul with the default maps.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/181387",
  plumb.catalogue = {actual = "2", expected = "-120", input = "ordinary", releases = "22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.match = [
    {kind = "wrong-code|zero-sign|invalid-ir",
     step = "linalg-specialize-generic-ops|transform.structured.specialize",
     ops = ["linalg.generic", "arith.mul*|arith.andi"], flags = ["reduces"],
     without = ["arith.neg*|arith.ext*|arith.trunc*|arith.fpto*|arith.sitofp|arith.uitofp|arith.index_cast*|math.*"]}],
  plumb.inputs = [
    [dense<-61> : tensor<1x1xi32>, dense<[[1, 2]]> : tensor<1x2xi32>, dense<[[1], [2]]> : tensor<2x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<2x?xi32>) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<1x1xi32>, tensor<2x?xi32>) outs(%arg1 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %1, %out : i32
      linalg.yield %2 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.specialize",
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>, dense<[[1.0, 2.0]]> : tensor<1x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "memory-error",
  plumb.step = "transform.structured.specialize",
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xf32>, tensor<1x2xf32>) outs(%arg2 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.specialize %tiled_linalg_op : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "zero-sign",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<[[1.0, -0.0]]> : tensor<1x2xf32>, dense<0.0> : tensor<2x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<2x1xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<?x1xf32>, tensor<2x1xf32>) outs(%arg1 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "memory-error",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<[[1.0, 2.0]]> : tensor<1x2xf32>, dense<[[1.0], [2.0]]> : tensor<2x1xf32>, dense<0.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<1x?xf32>) -> tensor<2x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<1x2xf32>, tensor<1x?xf32>) outs(%arg1 : tensor<2x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      linalg.yield %2 : f32
    } -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "memory-error",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<> : tensor<1x0xf32>, dense<1.0> : tensor<1x1xf32>, dense<> : tensor<0x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x0xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<0x1xf32>) -> tensor<1x0xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<1x1xf32>, tensor<0x1xf32>) outs(%arg0 : tensor<1x0xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1x0xf32>
    return %0 : tensor<1x0xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<[[50, -60]]> : tensor<1x2xi32>, dense<-31> : tensor<1x1xi32>, dense<[[-47, -23]]> : tensor<1x2xi32>]]
} {
  func.func @f(%arg0: tensor<1x2xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x?xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<1x2xi32>, tensor<1x?xi32>) outs(%arg1 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %1, %out : i32
      linalg.yield %2 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops,generate-runtime-verification)",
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
    [dense<1.0> : tensor<1x1xf32>, dense<[[1.0], [3.0]]> : tensor<2x1xf32>, dense<[[1.0], [5.0]]> : tensor<2x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<2x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg1 : tensor<2x1xf32>, tensor<2x1xf32>) outs(%arg0 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.structured.specialize",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<[[1], [2]]> : tensor<2x1xi32>, dense<0> : tensor<1x2xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<1x2xi32>) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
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
    [dense<1.0> : tensor<1x1xf32>, dense<[[1.0], [2.0]]> : tensor<2x1xf32>, dense<[[1.0, 2.0]]> : tensor<1x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<2x?xf32>, %arg2: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<2x?xf32>) outs(%arg2 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
