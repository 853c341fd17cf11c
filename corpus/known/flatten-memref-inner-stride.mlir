module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer from a buffer whose last stride is not 1 becomes one from a contiguous buffer.",
  plumb.catalogue = {actual = "-67372037", expected = "2", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "flatten-memref", ops = ["vector.transfer_*"],
     without = ["masked"]}],
  plumb.inputs = [
    [dense<[[[1, 2, 3], [2, 3, 1], [2, 1, 2]], [[1, 1, 1], [2, 1, 2], [1, 2, 2]], [[3, 3, 1], [3, 3, 1], [1, 1, 3]], [[1, 3, 1], [1, 3, 2], [2, 1, 2]]]> : tensor<4x3x3xi32>, 0 : i32, 0 : index]]
} {
  func.func @f(%arg0: memref<4x3x3xi32, strided<[?, ?, ?], offset: ?>>, %arg1: i32, %arg2: index) -> vector<3xi32> {
    %0 = vector.transfer_read %arg0[%arg2, %arg2, %arg2], %arg1 {in_bounds = [true]} : memref<4x3x3xi32, strided<[?, ?, ?], offset: ?>>, vector<3xi32>
    return %0 : vector<3xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
