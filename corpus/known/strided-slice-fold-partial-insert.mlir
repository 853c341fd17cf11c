module attributes {
  plumb.format = 1,
  plumb.cause = "A slice is taken from an inserted vector that covers it only in the dimensions that the slice names.",
  plumb.catalogue = {actual = "1.0", expected = "5.0", input = "ordinary", pipeline = "canonicalize", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold|canonicalize",
     ops = ["vector.extract_strided_slice", "vector.insert_strided_slice"]},
    {kind = "invalid-ir", step = "fold|canonicalize", site = "expected result type to be",
     ops = ["vector.extract_strided_slice", "vector.insert_strided_slice"]},
    {kind = "wrong-code|zero-sign", step = "transform.apply_patterns.vector.lower_shape_cast", ops = ["vector.insert_strided_slice", "vector.insert_strided_slice", "vector.shape_cast"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]> : vector<2x4xf32>]]
} {
  func.func @f(%arg0: vector<2x4xf32>) -> vector<1x4xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [1, 1], strides = [1, 1]} : vector<1x1xf32> into vector<2x4xf32>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    return %1 : vector<1x4xf32>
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
  plumb.step = "transform.apply_patterns.vector.cast_away_vector_leading_one_dim",
  plumb.match = [
    {kind = "invalid-ir", ops = ["vector.extract_strided_slice", "vector.insert_strided_slice"], site = ["'vector.extract_strided_slice' op expected result type to be T"], step = "transform.apply_patterns.vector.cast_away_vector_leading_one_dim"}],
  plumb.inputs = [
    [dense<[[1], [2], [3], [4]]> : vector<4x1xi32>, dense<[[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]]> : vector<1x5x5xi32>]]
} {
  func.func @f(%arg0: vector<4x1xi32>, %arg1: vector<1x5x5xi32>) -> vector<1x4x5xi32> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 0, 0], strides = [1, 1]} : vector<4x1xi32> into vector<1x5x5xi32>
    %1 = vector.extract_strided_slice %0 {offsets = [0, 0], sizes = [1, 4], strides = [1, 1]} : vector<1x5x5xi32> to vector<1x4x5xi32>
    return %1 : vector<1x4x5xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.cast_away_vector_leading_one_dim
      } : !transform.any_op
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
  plumb.step = "transform.apply_patterns.vector.lower_scan",
  plumb.match = [
    {kind = "invalid-ir", ops = ["vector.extract_strided_slice", "vector.scan"], site = ["'vector.extract_strided_slice' op expected result type to be T"], step = "transform.apply_patterns.vector.lower_scan"}],
  plumb.inputs = [
    [dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]]> : vector<4x3xi32>, dense<[1, 2, 3, 4]> : vector<4xi32>]]
} {
  func.func @f(%arg0: vector<4x3xi32>, %arg1: vector<4xi32>) -> vector<3x3xi32> {
    %dest, %accumulated_value = vector.scan <add>, %arg0, %arg1 {inclusive = false, reduction_dim = 1 : i64} : vector<4x3xi32>, vector<4xi32>
    %0 = vector.extract_strided_slice %dest {offsets = [0], sizes = [3], strides = [1]} : vector<4x3xi32> to vector<3x3xi32>
    return %0 : vector<3x3xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_scan
      } : !transform.any_op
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
  plumb.verdict = "wrong-result",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["vector.extract_strided_slice", "vector.insert_strided_slice", "vector.insert_strided_slice"], step = "int-range-optimizations"}],
  plumb.inputs = [
    [dense<[[1, 2], [4, 5]]> : vector<2x2xi32>, dense<[[1], [2]]> : vector<2x1xi32>]]
} {
  func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<2x1xi32>) -> vector<1x2xi32> {
    %0 = vector.insert_strided_slice %arg0, %arg0 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi32> into vector<2x2xi32>
    %1 = vector.insert_strided_slice %arg1, %0 {offsets = [0, 1], strides = [1, 1]} : vector<2x1xi32> into vector<2x2xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [1, 0], sizes = [1, 2], strides = [1, 1]} : vector<2x2xi32> to vector<1x2xi32>
    return %2 : vector<1x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
