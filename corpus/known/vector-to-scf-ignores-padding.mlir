module attributes {
  plumb.format = 1,
  plumb.cause = "With a target rank of 0, a buffer of vectors is viewed as one of elements, although LLVM pads each vector.",
  plumb.catalogue = {actual = "9", expected = "7", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "convert-vector-to-llvm", ops = ["vector.transfer_*"],
     flags = ["after-convert-vector-to-scf"], got = "number|nan|+*|-*",
     without = ["i1"]},
    {kind = "wrong-code|zero-sign", step = "convert-vector-to-llvm", ops = ["vector.transfer_*"],
     flags = ["after-transform.apply_patterns.vector.split_transfer_full_partial"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36]]> : tensor<6x6xi32>, 1 : i32, 0 : index]]
} {
  func.func @f(%arg0: memref<6x6xi32>, %arg1: i32, %arg2: index) -> vector<6x6xi32> {
    %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg1 {in_bounds = [true, true]} : memref<6x6xi32>, vector<6x6xi32>
    return %0 : vector<6x6xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=0},convert-vector-to-scf,lower-affine,convert-scf-to-cf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
