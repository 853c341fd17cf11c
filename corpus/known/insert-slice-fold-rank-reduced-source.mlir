module attributes {
  plumb.format = 1,
  plumb.cause = "Folding a constant size into a rank-reducing insert_slice casts its source to a type that drops the wrong unit dimensions.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/217361",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", site = "'tensor.cast' op operand type",
     ops = ["tensor.insert_slice"], types = ["dynamic"]},
    {kind = "crash", step = "canonicalize", site = "TensorType::hasRank",
     ops = ["tensor.insert_slice|tensor.parallel_insert_slice"]},
    {kind = "wrong-code", step = "canonicalize", ops = ["tensor.insert_slice"],
     types = ["dynamic"], got = "undefined"}],
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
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
