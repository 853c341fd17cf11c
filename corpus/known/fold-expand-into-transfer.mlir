module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer along several dimensions of an expanded buffer is applied to the dimensions of its source unchanged.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/177016",
  plumb.catalogue = {actual = "12", expected = "8", input = "ordinary", releases = "22", report = "closed", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold-memref-alias-ops",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold-memref-alias-ops", ops = ["memref.expand_shape", "vector.transfer_read"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>, 1 : i32, 0 : index, 1 : index]]
} {
  func.func @f(%arg0: memref<5x5xi32>, %arg1: i32, %arg2: index, %arg3: index) -> vector<4x1xi32> {
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [5, 5, 1] : memref<5x5xi32> into memref<5x5x1xi32>
    %0 = vector.transfer_read %expand_shape[%arg3, %arg3, %arg2], %arg1 {in_bounds = [true, true]} : memref<5x5x1xi32>, vector<4x1xi32>
    return %0 : vector<4x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
