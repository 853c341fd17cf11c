module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of concat takes an unranked type for a ranked one.",
  plumb.chance,
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-tensor", ops = ["tosa.concat"],
     types = ["unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-tensor",
  plumb.inputs = [
    [dense<2.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %0 = tosa.concat %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<*xf32>
    return %0 : tensor<*xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.inputs = [
    [dense<3.0> : tensor<1xf32>, dense<-0.5> : tensor<1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) -> tensor<3xf32> {
    %0 = tosa.concat %arg2, %arg1, %arg0 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<*xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
