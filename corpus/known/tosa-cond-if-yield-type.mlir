module attributes {
  plumb.format = 1,
  plumb.cause = "A yielded type that is only compatible with the result type is passed to scf.if without a cast.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-scf", site = "'scf.if' op along control flow edge",
     ops = ["tosa.cond_if"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<1> : tensor<1xi32>, dense<true> : tensor<i1>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<i1>) -> tensor<1xi32> {
    %0 = tosa.cond_if %arg2 (%arg3 = %arg0, %arg4 = %arg1) : tensor<i1> (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> {
    ^bb0(%arg3: tensor<1xi32>, %arg4: tensor<1xi32>):
      tosa.yield %arg3 : tensor<1xi32>
    } else {
    ^bb0(%arg3: tensor<?xi32>, %arg4: tensor<?xi32>):
      %1 = tosa.add %arg4, %arg3 : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
      tosa.yield %1 : tensor<?xi32>
    }
    return %0 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<true> : tensor<i1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<i1>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<i1> (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32> {
    ^bb0(%arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
      tosa.yield %arg3 : tensor<1xf32>
    } else {
    ^bb0(%arg3: tensor<?xf32>, %arg4: tensor<?xf32>):
      %1 = tosa.maximum %arg4, %arg3 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
      tosa.yield %1 : tensor<?xf32>
    }
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<true> : tensor<i1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<i1>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<i1> (tensor<1xf32>, tensor<?xf32>) -> tensor<1xf32> {
    ^bb0(%arg3: tensor<?xf32>, %arg4: tensor<?xf32>):
      tosa.yield %arg3 : tensor<?xf32>
    } else {
    ^bb0(%arg3: tensor<?xf32>, %arg4: tensor<?xf32>):
      tosa.yield %arg4 : tensor<?xf32>
    }
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
