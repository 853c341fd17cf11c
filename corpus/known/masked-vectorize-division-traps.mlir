module attributes {
  plumb.format = 1,
  plumb.cause = "Masked vectorization leaves integer division unmasked, so it divides by the padding lanes.",
  plumb.upstream = "https://github.com/iree-org/iree/issues/18085",
  plumb.catalogue = {actual = "SIGFPE", expected = "a defined result", input = "ordinary", releases = "20 21 22", report = "closed, downstream", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.structured.vectorize",
  plumb.match = [
    {kind = "wrong-code", step = "transform.structured.vectorize",
     ops = ["linalg.*", "arith.div*|arith.rem*|arith.ceildiv*|arith.floordiv*"], got = "undefined|crash"}],
  plumb.inputs = [
    [dense<2> : tensor<1xi32>, dense<3> : tensor<i32>]]
} {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<?xi32>) outs(%arg1 : tensor<i32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.divsi %2, %in : i32
      %4 = arith.addi %3, %out : i32
      linalg.yield %4 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [18] : !transform.any_op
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
  plumb.step = "transform.structured.vectorize",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.trunci %in : i32 to i8
      %2 = arith.extsi %1 : i8 to i32
      %3 = arith.divsi %in, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3, 5] : !transform.any_op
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
  plumb.step = "transform.structured.vectorize",
  plumb.inputs = [
    [dense<-1> : tensor<1x1xi32>, dense<-2> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.ceildivui %in, %in : i32
      %2 = arith.uitofp %1 : i32 to f32
      %3 = arith.fptosi %2 : f32 to i32
      linalg.yield %3 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [5, 6] : !transform.any_op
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
  plumb.step = "transform.structured.vectorize",
  plumb.inputs = [
    [dense<3> : tensor<1x1xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.sitofp %in : i32 to f32
      %2 = arith.fptoui %1 : f32 to i32
      %3 = arith.divsi %in, %2 : i32
      %4 = arith.maxsi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [4, 7] : !transform.any_op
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
