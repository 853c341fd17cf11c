module attributes {
  plumb.format = 1,
  plumb.cause = "A size of -1 becomes a dynamic size of an extract_slice whose result type is static.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/135389",
  plumb.catalogue = {actual = "expected type to be T or a rank-reduced version. (size mismatch) ", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "closed", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-tensor",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-tensor", site = "or a rank-reduced version",
     ops = ["tosa.slice"], flags = ["negative-shape"]}],
  plumb.inputs = [
    [dense<0> : tensor<2xi32>]]
} {
  func.func @f(%arg0: tensor<2xi32>) -> tensor<1xi32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
    return %2 : tensor<1xi32>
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
