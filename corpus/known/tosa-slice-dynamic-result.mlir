module attributes {
  plumb.format = 1,
  plumb.cause = "slice gives an extract_slice of static sizes the result type, although that is dynamic.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-tensor", site = "or a rank-reduced version",
     ops = ["tosa.slice"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %1, %0 : (tensor<1xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
    return %2 : tensor<?xf32>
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
