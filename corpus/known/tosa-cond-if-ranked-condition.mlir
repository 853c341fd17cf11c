module attributes {
  plumb.format = 1,
  plumb.cause = "The condition is extracted with no indices, although any shape of one element is allowed.",
  plumb.catalogue = {actual = "'tensor.extract' op incorrect number of indices for extract_element", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-scf", site = "'tensor.extract' op",
     ops = ["tosa.cond_if|tosa.while_loop"]}],
  plumb.inputs = [
    [dense<2.5> : tensor<1xf32>, dense<false> : tensor<1xi1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi1>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<1xi1> (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32> {
    ^bb0(%arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
      tosa.yield %arg3 : tensor<1xf32>
    } else {
    ^bb0(%arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
      tosa.yield %arg4 : tensor<1xf32>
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
    [dense<1.0> : tensor<1xf32>, dense<false> : tensor<i1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<*xi1>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<*xi1> (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32> {
    ^bb0(%arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
      tosa.yield %arg4 : tensor<1xf32>
    } else {
    ^bb0(%arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
      tosa.yield %arg4 : tensor<1xf32>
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
