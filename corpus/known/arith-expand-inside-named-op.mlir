module attributes {
  plumb.format = 1,
  plumb.cause = "The bf16 expansion rewrites the body of a named op, which its verifier then rejects.",
  plumb.catalogue = {actual = "expected add/mul op in the body", expected = "valid IR", input = "ordinary", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "arith-expand",
  plumb.match = [
    {kind = "invalid-ir", step = "arith-expand", site = "expected add/mul op in the body",
     flags = ["include-bf16"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xbf16>, dense<1.0> : tensor<1x1x1xbf16>, dense<0.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1xbf16>, %arg1: tensor<1x1x1xbf16>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
    %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<1x1x1xbf16>, tensor<1x1x1xbf16>) outs(%arg2 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand{include-bf16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
