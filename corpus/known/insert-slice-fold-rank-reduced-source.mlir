module attributes {
  plumb.format = 1,
  plumb.cause = "Folding a constant size into a rank-reducing insert_slice casts its source to a type that drops the wrong unit dimensions.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/217361",
  plumb.catalogue = {actual = "7.0", expected = "2.0", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.constant", "tensor.extract_slice", "tensor.insert_slice"], step = "canonicalize", types = ["dynamic"],
     without = ["tensor.parallel_insert_slice"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0, 17.0, 18.0], [19.0, 20.0, 21.0, 22.0, 23.0, 24.0], [25.0, 26.0, 27.0, 28.0, 29.0, 30.0], [31.0, 32.0, 33.0, 34.0, 35.0, 36.0]]> : tensor<6x6xf32>, 1 : index, dense<[[[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0]]]> : tensor<1x7x1xf32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<6x6xf32>, %arg1: index, %arg2: tensor<1x7x1xf32>, %arg3: index) -> tensor<1x7x1xf32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %arg3] [%arg1, 6] [1, 1] : tensor<6x6xf32> to tensor<?x6xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg2[%arg3, %c1, %arg3] [%c1, 6, 1] [1, 1, 1] : tensor<?x6xf32> into tensor<1x7x1xf32>
    return %inserted_slice : tensor<1x7x1xf32>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", site = "'tensor.cast' op operand type",
     ops = ["tensor.insert_slice"], types = ["dynamic"]},
    {kind = "crash", step = "canonicalize", site = "TensorType::hasRank",
     ops = ["tensor.extract_slice|tensor.insert_slice|tensor.parallel_insert_slice"]},
    {kind = "wrong-code", step = "canonicalize", ops = ["tensor.insert_slice"],
     types = ["dynamic"], got = "undefined",
     without = ["tensor.extract_slice"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<1.0> : tensor<1x2xf32>, dense<0.0> : tensor<1x2x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x2xf32>, %arg1: tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32> {
    %c1 = arith.constant 1 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0, 0] [%c1, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2xf32> into tensor<1x2x1x1xf32>
    return %inserted_slice : tensor<1x2x1x1xf32>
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
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.target = "vulkan",
  plumb.inputs = [
    [true, dense<[[[-0.5], [0.0]]]> : tensor<1x2x1xf32>]]
} {
  func.func @f(%arg0: i1, %arg1: tensor<?x2x1xf32>) -> tensor<?x2x1xf32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = scf.if %arg0 -> (tensor<?x2x1xf32>) {
      %1 = tensor.empty(%c1) : tensor<?x2x1xf32>
      %dim = tensor.dim %arg1, %c0 : tensor<?x2x1xf32>
      %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [%dim, 2, 1] [1, 1, 1] : tensor<?x2x1xf32> to tensor<?x2xf32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %1[0, 0, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2xf32> into tensor<?x2x1xf32>
      scf.yield %inserted_slice : tensor<?x2x1xf32>
    } else {
      scf.yield %arg1 : tensor<?x2x1xf32>
    }
    return %0 : tensor<?x2x1xf32>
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
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[[[1.0], [2.0]]]]> : tensor<1x1x2x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1x2x1xf32>) -> tensor<1x1x2x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x1x2x1xf32>) -> tensor<1x1x2x1xf32>
    return %0 : tensor<1x1x2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),linalg-fold-unit-extent-dims{use-rank-reducing-slices})",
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<1> : tensor<1x2xi32>, dense<[[[1], [2]]]> : tensor<1x2x1xi32>]]
} {
  func.func @f(%arg0: tensor<?x2xi32>, %arg1: tensor<?x2x1xi32>) -> tensor<?x2xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1 : tensor<?x2x1xi32>) outs(%arg0 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %in, %out : i32
      linalg.yield %1 : i32
    } -> tensor<?x2xi32>
    return %0 : tensor<?x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32> {
    %0 = tosa.clamp %arg0 {max_val = 1.000000e+00 : f32, min_val = 1.000000e+00 : f32} : (tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
    return %0 : tensor<1x1x2x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [5, 4, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),transform-interpreter,symbol-dce,linalg-fold-unit-extent-dims,canonicalize)",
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
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x1x1x2xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x1x2xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x2xf32>
    return %2 : tensor<1x2x1x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [5, 4, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),transform-interpreter,symbol-dce,linalg-fold-unit-extent-dims,canonicalize)",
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
    [dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32> {
    %0 = tosa.maximum %arg0, %arg0 : (tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
    return %0 : tensor<1x1x2x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [5, 4, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),transform-interpreter,symbol-dce,linalg-fold-unit-extent-dims,canonicalize)",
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[[[1.0], [2.0]]]> : tensor<1x2x1xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x2x1xf32>, %arg1: tensor<?x1x1xf32>) -> tensor<1x2x1xf32> {
    %0 = tosa.add %arg0, %arg1 : (tensor<?x2x1xf32>, tensor<?x1x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),linalg-fold-unit-extent-dims{use-rank-reducing-slices})",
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
    [dense<1.0> : tensor<1x1x1x1xf32>, dense<1.0> : tensor<1xf32>, dense<1.0> : tensor<1x1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1x1x1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<1x1x2x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.conv2d %arg0, %arg2, %arg1, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<?x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>
    return %1 : tensor<1x1x2x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),linalg-fold-unit-extent-dims{use-rank-reducing-slices})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
