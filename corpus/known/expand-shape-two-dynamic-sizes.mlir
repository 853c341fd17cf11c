module attributes {
  plumb.format = 1,
  plumb.cause = "expand-strided-metadata crashes on an expand_shape with two dynamic sizes in one group.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/187844",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "21 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "expand-strided-metadata",
  plumb.match = [
    {kind = "crash", step = "expand-strided-metadata", site = "IntegerAttr::getValue",
     ops = ["tensor.expand_shape|memref.expand_shape"], types = ["dynamic"]}],
  plumb.inputs = [
    [1 : index, dense<0.0> : tensor<1xf32>, 1 : index]]
} {
  func.func @f(%arg0: index, %arg1: tensor<?xf32>, %arg2: index) -> tensor<?x?xf32> {
    %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [%arg2, %arg0] : tensor<?xf32> into tensor<?x?xf32>
    return %expanded : tensor<?x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
