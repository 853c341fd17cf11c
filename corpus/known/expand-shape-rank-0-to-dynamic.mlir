module attributes {
  plumb.format = 1,
  plumb.cause = "A tensor.expand_shape from rank 0 to a dynamic size verifies, but the memref op that it bufferizes to does not.",
  plumb.catalogue = {actual = "'memref.expand_shape' op rank N memrefs can only be extended/collapsed with/from ones", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "invalid-ir", step = "one-shot-bufferize",
     site = "can only be extended/collapsed with/from ones", ops = ["tensor.expand_shape"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<-1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<f32>) -> tensor<?xf32> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<f32> into tensor<?xf32>
    return %expanded : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
