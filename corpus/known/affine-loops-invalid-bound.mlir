module attributes {
  plumb.format = 1,
  plumb.cause = "A dynamic size that is no valid affine symbol is used as a loop bound.",
  plumb.catalogue = {actual = "'affine.for' op operand cannot be used as a dimension id", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-linalg-to-affine-loops",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-linalg-to-affine-loops",
     site = ["cannot be used as a dimension id", "cannot be used as a symbol"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1xf32>, true, 1 : index]]
} {
  func.func @f(%arg0: tensor<1x?x?xf32>, %arg1: i1, %arg2: index) -> tensor<1x?x?xf32> {
    %0 = scf.if %arg1 -> (tensor<1x?x?xf32>) {
      %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x?x?xf32> into tensor<?x?xf32>
      %1 = tensor.empty(%arg2) : tensor<?x2xf32>
      %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, 0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<?x?xf32>) outs(%1 : tensor<?x2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<?x2xf32>
      %expanded = tensor.expand_shape %2 [[0, 1], [2]] output_shape [1, %arg2, 2] : tensor<?x2xf32> into tensor<1x?x2xf32>
      %cast = tensor.cast %expanded : tensor<1x?x2xf32> to tensor<1x?x?xf32>
      scf.yield %cast : tensor<1x?x?xf32>
    } else {
      scf.yield %arg0 : tensor<1x?x?xf32>
    }
    return %0 : tensor<1x?x?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize,func.func(convert-linalg-to-affine-loops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
