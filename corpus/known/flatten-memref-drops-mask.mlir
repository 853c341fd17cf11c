module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer loses its mask.",
  plumb.catalogue = {actual = "1", expected = "2", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "flatten-memref", ops = ["vector.transfer_*"],
     flags = ["masked"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9], [10, 11, 12, 13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24, 25, 26, 27], [28, 29, 30, 31, 32, 33, 34, 35, 36], [37, 38, 39, 40, 41, 42, 43, 44, 45], [46, 47, 48, 49, 50, 51, 52, 53, 54], [55, 56, 57, 58, 59, 60, 61, 62, 63], [64, 1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16, 17]]> : tensor<9x9xi32>, 0 : index, dense<[true, false, false, true, false, false, false, true, false]> : vector<9xi1>, dense<[1, 1, 1, 1, 1, 1, 1, 1, 26]> : vector<9xi32>, 0 : index]]
} {
  func.func @f(%arg0: memref<9x9xi32>, %arg1: index, %arg2: vector<9xi1>, %arg3: vector<9xi32>, %arg4: index) {
    vector.transfer_write %arg3, %arg0[%arg4, %arg1], %arg2 {in_bounds = [true]} : vector<9xi32>, memref<9x9xi32>
    return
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
