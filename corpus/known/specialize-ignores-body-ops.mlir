module attributes {
  plumb.format = 1,
  plumb.cause = "A contraction with further unary ops or casts becomes a plain matmul.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/197178",
  plumb.catalogue = {actual = "1.5", expected = "0.5", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.match = [
    {kind = "wrong-code|zero-sign|invalid-ir",
     step = "linalg-specialize-generic-ops|transform.structured.specialize",
     ops = ["linalg.generic", "arith.mul*|arith.andi", "arith.neg*|arith.ext*|arith.trunc*|arith.fpto*|arith.sitofp|arith.uitofp|arith.index_cast*|math.*"],
     flags = ["reduces"]}],
  plumb.inputs = [
    [dense<0.5> : tensor<1x1xf32>, dense<1.0> : tensor<1x1xf32>, dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.negf %in : f32
      %2 = arith.mulf %1, %in_0 : f32
      %3 = arith.addf %out, %2 : f32
      linalg.yield %3 : f32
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
  plumb.verdict = "wrong-result",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<-1> : tensor<1x1xi32>, dense<0> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = math.absi %in_0 : i32
      %2 = arith.muli %in, %1 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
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
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<-1.0> : tensor<1x1xf32>, dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg0 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.fptosi %in : f32 to i32
      %2 = arith.uitofp %1 : i32 to f32
      %3 = arith.mulf %2, %in_0 : f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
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
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.specialize",
  plumb.inputs = [
    [dense<0> : tensor<1x1xi32>, dense<-8> : tensor<1x1xi8>, dense<1> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi8>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<1x1xi8>, tensor<1x1xi32>) outs(%arg0 : tensor<1x1xi32>) {
    ^bb0(%in: i8, %in_0: i32, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.muli %1, %in_0 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "transform.structured.specialize",
  plumb.inputs = [
    [dense<2.0> : tensor<1x1xf32>, dense<-1.0> : tensor<1x1xf32>, dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.negf %1 : f32
      %3 = arith.addf %2, %out : f32
      linalg.yield %3 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<1> : tensor<1x1xi32>, dense<5> : tensor<1x1xi32>, dense<2> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg0 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = math.ctpop %1 : i32
      %3 = arith.addi %2, %out : i32
      linalg.yield %3 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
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
  plumb.verdict = "zero-sign",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<-0.5> : tensor<1x1xf32>, dense<-0.0> : tensor<1x1xf32>, dense<0.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg1 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.fptosi %in : f32 to i32
      %2 = arith.sitofp %1 : i32 to f32
      %3 = arith.mulf %2, %in_0 : f32
      %4 = arith.addf %3, %out : f32
      linalg.yield %4 : f32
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
  plumb.step = "linalg-specialize-generic-ops",
  plumb.inputs = [
    [dense<1.5> : tensor<1x1xf16>, dense<1.0> : tensor<1x1xbf16>, dense<1.0> : tensor<1x1xbf16>]]
} {
  func.func @f(%arg0: tensor<1x1xf16>, %arg1: tensor<1x1xbf16>, %arg2: tensor<1x1xbf16>) -> tensor<1x1xbf16> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<1x1xbf16>, tensor<1x1xf16>) outs(%arg1 : tensor<1x1xbf16>) {
    ^bb0(%in: bf16, %in_0: f16, %out: bf16):
      %1 = arith.extf %in_0 : f16 to f32
      %2 = arith.truncf %1 : f32 to bf16
      %3 = arith.mulf %in, %2 : bf16
      %4 = arith.addf %out, %3 : bf16
      linalg.yield %4 : bf16
    } -> tensor<1x1xbf16>
    return %0 : tensor<1x1xbf16>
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
    [dense<1.0> : tensor<1x1xbf16>, dense<1.0> : tensor<1x1xf16>, dense<1.0> : tensor<1x1xbf16>]]
} {
  func.func @f(%arg0: tensor<1x1xbf16>, %arg1: tensor<1x1xf16>, %arg2: tensor<1x1xbf16>) -> tensor<1x1xbf16> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<1x1xf16>, tensor<1x1xbf16>) outs(%arg0 : tensor<1x1xbf16>) {
    ^bb0(%in: f16, %in_0: bf16, %out: bf16):
      %1 = arith.extf %in : f16 to f32
      %2 = arith.truncf %1 : f32 to bf16
      %3 = arith.mulf %2, %in_0 : bf16
      %4 = arith.addf %out, %3 : bf16
      linalg.yield %4 : bf16
    } -> tensor<1x1xbf16>
    return %0 : tensor<1x1xbf16>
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
