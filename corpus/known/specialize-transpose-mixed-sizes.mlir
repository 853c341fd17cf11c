module attributes {
  plumb.format = 1,
  plumb.cause = "A generic becomes a transpose whose operand is dynamic where its result is static, which that op rejects.",
  plumb.catalogue = {actual = "'linalg.transpose' op dim(result, N) = N doesn't match dim(input, permutationN) = N", expected = "valid IR", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.match = [
    {kind = "invalid-ir",
     step = "linalg-specialize-generic-ops|transform.structured.specialize|linalg-morph-ops",
     site = "'linalg.transpose' op dim(result", types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<0.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %cast = tensor.cast %arg0 : tensor<?x1xf32> to tensor<1x1xf32>
    %transposed = linalg.transpose ins(%cast : tensor<1x1xf32>) outs(%arg1 : tensor<1x1xf32>) permutation = [1, 0] 
    return %transposed : tensor<1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize,linalg-morph-ops{named-to-generic},linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
