module attributes {
  plumb.format = 1,
  plumb.cause = "A strided view with a dynamic size is cast to the identity layout without a copy, although its strides differ.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/194679",
  plumb.catalogue = {actual = "3", expected = "4", input = "ordinary", releases = "16 17 19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize", ops = ["tensor.extract_slice", "tensor.cast"], types = ["dynamic"], got = "undefined"}],
  plumb.inputs = [
    [2 : index, dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>]]
} {
  func.func @f(%rows: index, %x: tensor<2x3xi32>) -> tensor<4xi32> {
    %0 = call @left(%rows, %x) : (index, tensor<2x3xi32>) -> tensor<2x?xi32>
    %1 = tensor.cast %0 : tensor<2x?xi32> to tensor<2x2xi32>
    %2 = tensor.collapse_shape %1 [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
    return %2 : tensor<4xi32>
  }
  func.func private @left(%rows: index, %x: tensor<2x3xi32>) -> tensor<2x?xi32> {
    %0 = tensor.extract_slice %x[0, 0] [%rows, 2] [1, 1] : tensor<2x3xi32> to tensor<?x2xi32>
    %1 = tensor.cast %0 : tensor<?x2xi32> to tensor<2x?xi32>
    return %1 : tensor<2x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
