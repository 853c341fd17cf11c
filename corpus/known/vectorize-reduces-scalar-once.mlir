module attributes {
  plumb.format = 1,
  plumb.cause = "A scalar that is combined in every iteration of a reduction is combined only once.",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "transform.structured.vectorize*",
     ops = ["linalg.generic"], flags = ["scalar-operand", "reduces"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.vectorize",
  plumb.inputs = [
    [dense<[1.0, 2.0]> : tensor<2xf32>, 1.0 : f32, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: f32, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xf32>, f32) outs(%arg2 : tensor<f32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.addf %in_0, %out : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [11] : !transform.any_op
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
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.inputs = [
    [dense<[1.0, 2.0]> : tensor<2xf32>, 1.0 : f32, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: f32, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xf32>, f32) outs(%arg2 : tensor<f32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.addf %out, %in_0 : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
  plumb.step = "transform.structured.vectorize_children_and_apply_patterns",
  plumb.inputs = [
    [1.0 : f32, dense<1> : tensor<i32>, dense<1> : tensor<2xi32>]]
} {
  func.func @f(%arg0: f32, %arg1: tensor<i32>, %arg2: tensor<2xi32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg2, %arg0 : tensor<2xi32>, f32) outs(%arg1 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: f32, %out: i32):
      %1 = arith.fptosi %in_0 : f32 to i32
      %2 = arith.addi %1, %out : i32
      linalg.yield %2 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
  plumb.step = "transform.structured.vectorize",
  plumb.inputs = [
    [dense<[2, 1]> : tensor<2xi32>, -1.0 : f32, dense<-1> : tensor<i32>]]
} {
  func.func @f(%arg0: tensor<2xi32>, %arg1: f32, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xi32>, f32) outs(%arg2 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: f32, %out: i32):
      %1 = arith.fptosi %in_0 : f32 to i32
      %2 = arith.addi %1, %out : i32
      linalg.yield %2 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2] : !transform.any_op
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
